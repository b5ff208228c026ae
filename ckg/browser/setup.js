// Gives Browser ckg's saved queries, style and guide. Browser has no setting for favourites, so this speaks to
// its Redux store; ckg pins Browser's version, and a test in Chromium checks each step.
async function setUp({ favorites, style, parameters }) {
  let part = document.getElementById("mount")._reactRootContainer._internalRoot.current;
  while (!part.memoizedProps?.store) part = part.child;
  const store = part.memoizedProps.store;
  const run = (cmd) => store.dispatch({ type: "commands/SYSTEM_COMMAND_QUEUED", cmd });
  const until = (holds) => new Promise((done) => store.subscribe(() => holds(store.getState()) && setTimeout(done)));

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

  store.dispatch({ type: "frames/SET_NODE_PROPERTIES_COLLAPSED_BY_DEFAULT", expandedByDefault: false });

  // So that the login form asks only for the password.
  store.subscribe(() => {
    const connection = store.getState().connections.connectionsById.$$discovery;
    if (connection?.host && !connection.username && connection.authEnabled !== false) {
      store.dispatch({ type: "connections/MERGE", connection: { ...connection, username: "neo4j" } });
    }
  });

  // The guide's boxes are Browser's parameters, and its buttons run the saved queries.
  document.addEventListener("input", ({ target }) => {
    const name = target.dataset.parameter;
    if (name) store.dispatch({ type: "params/UPDATE", params: { [name]: target.value } });
  });
  document.addEventListener("click", ({ target }) => {
    const favorite = favorites.find(({ id }) => id === `ckg-${target.dataset.query}`);
    if (favorite) run(favorite.content);
  });
  const fillBoxes = () => {
    for (const box of document.querySelectorAll("input[data-parameter]")) {
      const value = String(store.getState().params[box.dataset.parameter] ?? "");
      if (box.value !== value) box.value = value;
    }
  };
  store.subscribe(fillBoxes);
  new MutationObserver(fillBoxes).observe(document.body, { childList: true, subtree: true });

  // The server's settings arrive just after logging in, and only they allow a guide from this host.
  await until((state) => state.meta.settings.remoteContentHostnameAllowlist.includes(location.hostname));
  run(`:guide ${new URL("ckg/guide.html", location)}`);
  run(parameters);
  await until((state) => "person" in state.params);
  run(favorites[0].content);
}
