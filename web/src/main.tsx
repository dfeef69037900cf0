// Starts the page.

import "./styles/index.css";
import { render } from "preact";
import { App } from "./App";
import { followAddress } from "./address";
import { loadCore } from "./core";
import { refreshList } from "./edit/list";
import { refreshPreferences } from "./store/preferences";
import { watchStorage } from "./store/storage";
import { guardDoubleClicks } from "./ui/double-click";

loadCore().then(() => {
  watchStorage(() => {
    refreshPreferences();
    refreshList();
  });
  guardDoubleClicks();
  followAddress();
  document.body.replaceChildren();
  render(<App />, document.body);
});
