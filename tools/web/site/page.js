// The page round the game: its notices, its tools, and the files of its folder.

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}.`);
  return found;
}

/**
 * Shows a line under the rail until it is closed. Each topic has one line, and null removes it.
 * @param {"saves" | "sound" | "link"} topic
 * @param {string | null} text
 */
export function notify(topic, text) {
  document.getElementById(`${topic}-notice`)?.remove();
  if (text === null) return;
  const notice = Object.assign(document.createElement("p"), { id: `${topic}-notice` });
  const close = Object.assign(document.createElement("button"), { textContent: "Close" });
  close.onclick = () => notice.remove();
  notice.append(text, close);
  element("notices").append(notice);
}

/** @param {() => void} onDialog Called when a dialog has opened or closed. */
export function followTools(onDialog) {
  for (const name of ["help", "sheets"]) {
    const dialog = /** @type {HTMLDialogElement} */ (element(name));
    element(`open-${name}`).addEventListener("click", () => {
      dialog.showModal();
      onDialog();
    });
    dialog.addEventListener("close", onDialog);
  }
  const fullScreen = element("full-screen");
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  // A tool that kept the focus after a click would take Enter and Space from the game.
  element("tools").addEventListener("mousedown", (event) => event.preventDefault());
}

/** @param {string} path In the game's folder. */
export async function download(path) {
  const lost = () => {
    throw new Error(`${path} did not arrive. The connection may be down.`);
  };
  const response = await fetch(path).catch(lost);
  if (response.status === 404) throw new Error(`${path} is missing from the game's folder.`);
  if (!response.ok) throw new Error(`The server refused ${path}, with error ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer().catch(lost));
}
