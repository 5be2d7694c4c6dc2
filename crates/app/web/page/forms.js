// Typing, copying, sharing and files, with real controls. Text is only ever set as text.

const LARGEST_FILE = 128 << 20;
const part = (id) => document.getElementById(id);
const [sheet, text] = [part("sheet"), part("text")];
let asked = null;

async function read(file) {
  if (file.size > LARGEST_FILE) throw new Error("That file is over the limit of 128 MiB.");
  return file.text();
}

/** Shows the game's question, or its text to copy, or with none closes the form. */
export function showQuestion(question, send) {
  if (JSON.stringify(question) === asked) return;
  asked = JSON.stringify(question);
  sheet.onclose = () => part("game").focus();
  if (!question) return sheet.close();

  const giving = !question.topic;
  const shown = {
    hint: question.hint,
    fault: question.fault,
    ok: !giving,
    choose: question.takes_file,
    copy: giving,
    share: giving && navigator.share,
  };
  for (const [id, wanted] of Object.entries(shown)) part(id).hidden = !wanted;
  part("heading").textContent = question.title;
  part("hint").textContent = question.hint;
  part("fault").textContent = question.fault;
  part("copy").textContent = "Copy";
  [text.value, text.readOnly] = [question.text, giving];

  sheet.returnValue = "";
  sheet.onclose = () => {
    // The game may ask the very same thing again.
    asked = null;
    send({ reply: sheet.returnValue === "ok" ? text.value : null });
    part("game").focus();
  };
  if (!sheet.open) sheet.showModal();
  text.select();
  if (shown.copy) part("copy").focus();
}

function showFault(error) {
  part("fault").textContent = error.message;
  part("fault").hidden = false;
}

text.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.repeat && !event.isComposing && !text.readOnly) {
    event.preventDefault();
    sheet.close("ok");
  }
});
part("copy").onclick = () => {
  // Unlike navigator.clipboard, this is allowed in another site's frame, and on plain HTTP.
  text.select();
  if (document.execCommand("copy")) part("copy").textContent = "Copied";
  else showFault(new Error("The browser will not copy it. It is selected, so you can copy it yourself."));
};
// Closing the share sheet without sharing is no fault.
part("share").onclick = () => navigator.share({ text: text.value }).catch(() => {});
part("choose").onclick = () => part("file").click();
part("file").onchange = async ({ target }) => {
  await read(target.files[0]).then((contents) => {
    text.value = contents;
    sheet.close("ok");
  }, showFault);
  target.value = "";
};

export function takeDrops(send) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer.files) {
      read(file).then((dropped) => send({ dropped }), ({ message }) => send({ notice: message }));
    }
  });
}

export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
