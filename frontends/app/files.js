// The Files dialog: opening files, and giving them to the player.
import { byId, make, makeChoice } from "./dom.js";
import { fileOf, tell } from "./engine.js";
import { askToPersist, installingSteps, isInstalled } from "./safekeeping.js";

/** @type {NamedText | null} What the editor saved last. */
let saved = null;

/** @param {NamedText} file */
export const offerDownload = (file) => void (saved = file);

const closeDialog = () => document.querySelector("dialog")?.close();
/** @param {NamedText} file */
const asFile = ({ name, text }) => new File([text], name, { type: "text/plain" });
const hasShareSheet = () => Boolean(navigator.canShare?.({ files: [asFile({ name: "a.yaml", text: "a" })] }));

/** @param {NamedText} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {NamedText} file In an app that is installed on iOS, a download often does nothing. */
function share(file) {
  // Chromium says that it can share any file, and then refuses YAML.
  navigator.share({ files: [asFile(file)] }).catch(({ name }) => name === "NotAllowedError" && download(file));
}

/** @param {LookEvent} look */
export function fileChoices({ texts }) {
  const [give, verb] = hasShareSheet() ? [share, "share_"] : [download, ""];
  // Asked for now, since a share sheet opens only at the moment of a tap.
  const [game, progress] = [fileOf("game"), fileOf("progress")];
  /** @param {string} action @param {() => void} act */
  const choice = (action, act, label = texts[`files.${action}`]) => makeChoice(action, label, texts[`files.${action}_detail`], act);
  /** @param {string} action @param {NamedText | Promise<NamedText>} file */
  const giving = (action, file, how = give, label = texts[`files.${verb}${action}`]) => choice(action, async () => { closeDialog(); how(await file); }, label);
  /** @param {string} name @param {string} href */
  const link = (name, href) => Object.assign(make("a", texts[`files.${name}`]), { href, target: "_blank" });
  const showSteps = () => {
    const backUp = choice("progress", async () => give(await progress), texts[`files.${verb}progress`]);
    byId("contents").replaceChildren(...installingSteps(texts, backUp));
    byId("contents").querySelector("button")?.focus();
  };
  return [
    choice("open", () => { closeDialog(); byId("picker").click(); }),
    giving("game", game),
    giving("progress", progress),
    // A computer's share sheet cannot save a file.
    ...(give === share ? [giving("download", progress, download, texts["files.progress"])] : []),
    ...(saved ? [giving("saved", saved, give, saved.name)] : []),
    ...(isInstalled ? [] : [choice("install", showSteps)]),
    make("p", link("licences", "licences.txt"), link("source", "pegboard-source.tar.gz")),
  ];
}

export function watchFiles() {
  /** @param {FileList | null | undefined} chosen */
  const take = (chosen) => {
    closeDialog();
    for (const file of chosen ?? []) tell({ file });
    if (chosen?.length) askToPersist();
  };
  const picker = /** @type {HTMLInputElement} */ (byId("picker"));
  picker.onchange = () => { take(picker.files); picker.value = ""; };
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => { event.preventDefault(); take(event.dataTransfer?.files); });
}
