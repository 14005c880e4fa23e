// The ways to give the page a sheet: choose it, drop it or paste its cells.

/** `bring(file, madeHere)` is given each sheet, and `refuse(text)` each reason that there is none. */
export function onSheet({ form, chooser, box, bring, refuse }) {
  function bringChosen() {
    if (chooser.files.length) bring(chooser.files[0]);
    chooser.value = ""; // so that the same file can be chosen again once it is mended
  }

  function bringCells(text) {
    box.value = "";
    if (text.trim()) bring(new File([text], "pasted-cells.tsv"), true);
  }

  chooser.onchange = bringChosen;
  box.onchange = () => bringCells(box.value);
  // A phone's keyboard may put in the whole clipboard with no paste event, a line at a time.
  let isTyping = false;
  box.onkeydown = box.onkeyup = box.onblur = (event) => (isTyping = event.type === "keydown" && event.key !== "Unidentified");
  box.oninput = () => isTyping || setTimeout(() => box.value.includes("\n") && bringCells(box.value));

  addEventListener("paste", (event) => {
    if (event.target.closest?.("[type=text], [type=search], [contenteditable], textarea:not(#paste)")) return;
    event.preventDefault();
    const [text, file] = [event.clipboardData.getData("text/plain"), event.clipboardData.files[0]];
    // Excel offers a picture of the cells too, and a file manager offers the file's name.
    if (file && !file.type.startsWith("image/")) bring(file);
    else bringCells(text);
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("dragged-over");
  });
  addEventListener("dragleave", () => form.classList.remove("dragged-over"));
  addEventListener("drop", (event) => {
    const { files } = event.dataTransfer;
    if (!files.length) return;
    event.preventDefault();
    form.classList.remove("dragged-over");
    if (files.length === 1) bring(files[0]);
    else refuse("Drop one file at a time. To compare models, put their columns in one sheet.");
  });

  // The reader may have been quicker than this script.
  bringChosen();
  bringCells(box.value);
}
