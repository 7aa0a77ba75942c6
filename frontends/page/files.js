// Opening and downloading files, where the transport can.
import { byId, make } from "./dom.js";
import { files } from "./transport.js";

/**
 * The contents of the Files dialog.
 * @param {LookEvent} look @param {() => void} close
 */
export function fileChoices({ texts }, close) {
  const actions = { open: () => byId("picker").click(), game: () => files?.download("game"), progress: () => files?.download("progress") };
  const buttons = Object.entries(actions).map(([name, act]) => {
    const button = make("button", make("span", make("b", texts[`files.${name}`]), " ", make("small", texts[`files.${name}_detail`])));
    button.dataset.action = name;
    button.onclick = () => { close(); act(); };
    return button;
  });
  return [...buttons, Object.assign(make("a", texts["files.licences"]), { href: "licences.txt", target: "_blank" })];
}

/** @param {() => void} close */
export function watchFiles(close) {
  if (!files) return;
  /** @param {FileList | null | undefined} chosen */
  const take = (chosen) => {
    close();
    for (const file of chosen ?? []) files?.open(file);
  };
  const picker = /** @type {HTMLInputElement} */ (Object.assign(make("input"), { id: "picker", type: "file", multiple: true, hidden: true }));
  picker.onchange = () => { take(picker.files); picker.value = ""; };
  document.body.append(picker);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => { event.preventDefault(); take(event.dataTransfer?.files); });
}
