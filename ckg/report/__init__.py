"""One HTML file to hand on, which needs no server and no network."""
