// Gives Browser ckg's saved queries, style and guide. Browser has no setting for favourites, so this speaks to
// its Redux store; ckg pins Browser's version, and a test in Chromium checks each step.
function setUp({ favorites, style, parameters, firstQuery }) {
  let part = document.getElementById("mount")._reactRootContainer._internalRoot.current;
  while (!part.memoizedProps?.store) part = part.child;
  const store = part.memoizedProps.store;
  const run = (cmd) => store.dispatch({ type: "commands/SYSTEM_COMMAND_QUEUED", cmd });

  const theirs = store.getState().folders.filter((folder) => folder.id !== "ckg");
  store.dispatch({ type: "folders/UPDATE_FOLDERS", folders: [...theirs, { id: "ckg", name: "ckg" }] });
  store.dispatch({ type: "favorites/REMOVE_FAVORITES", ids: favorites.map((favorite) => favorite.id) });
  store.dispatch({ type: "favorites/LOAD_FAVORITES", favorites });

  // Only once for each style sheet, so that what the user changes afterwards stays.
  if (localStorage.getItem("ckg.style") !== JSON.stringify(style) || !store.getState().grass) {
    localStorage.setItem("ckg.style", JSON.stringify(style));
    store.dispatch({ type: "grass/UPDATE_GRAPH_STYLE_DATA", styleData: style });
    // autoComplete would add every other edge between the nodes of a drawing.
    const state = { autoComplete: false, initCmd: "", allowCrashReports: false, allowUserStats: false };
    store.dispatch({ type: "settings/UPDATE", state });
  }

  const stop = store.subscribe(() => {
    if (!store.getState().connections.useDb) return;
    stop();
    setTimeout(() => [`:guide ${new URL("ckg/guide.html", location)}`, parameters, firstQuery].forEach(run));
  });
}
