// The workspace: CodeMirror over the form's textarea, drafts, uploads, and the tabs beside them.
import * as cm from "./vendor/codemirror.js";

const byId = (id) => document.getElementById(id);
const form = byId("work");
const { source, snippet, file, csrf_token: token } = form.elements;
const backup = `draft ${form.dataset.key}`; // holds what the server has not confirmed, across a reload

// The editor

const run = () => (byId("run").click(), true);
const view = new cm.EditorView({
  parent: byId("editor"),
  doc: sessionStorage.getItem(backup) ?? source.value,
  extensions: [
    cm.EditorView.cspNonce.of(byId("editor-script").nonce),
    cm.EditorView.contentAttributes.of({ "aria-label": "Your code", "aria-describedby": "editor-keys", tabindex: "0" }),
    cm.EditorView.updateListener.of((update) => update.docChanged && edited()),
    cm.lineNumbers(), cm.highlightActiveLine(), cm.highlightSpecialChars(), cm.history(),
    cm.python(), cm.syntaxHighlighting(cm.classHighlighter), cm.indentUnit.of("    "),
    cm.indentOnInput(), cm.bracketMatching(), cm.closeBrackets(), cm.EditorView.lineWrapping,
    cm.keymap.of([
      { key: "Mod-Enter", run },
      { key: "Mod-s", run: () => (save(), true) },
      ...cm.closeBracketsKeymap, ...cm.defaultKeymap, ...cm.historyKeymap, ...cm.searchKeymap, cm.indentWithTab,
    ]),
  ],
});
source.hidden = true;

function replace(text) {
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations: cm.isolateHistory.of("full") });
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.defaultPrevented) run();
});

// Drafts and uploads

let timer;

function say(text, warning = false) {
  byId("draft").replaceChildren(Object.assign(document.createElement("span"), { textContent: text, className: warning ? "tag warn" : "" }));
}

function post(url, name, value) {
  const body = new FormData();
  body.set("csrf_token", token.value);
  body.set(name, value);
  return fetch(url, { method: "POST", body, headers: { "HX-Request": "true" }, keepalive: value.length < 15000 });
}

function edited() {
  source.value = view.state.doc.toString();
  sessionStorage.setItem(backup, source.value);
  clearTimeout(timer);
  timer = setTimeout(save, 800);
}

function stored(text, unsubmitted) {
  if (text !== source.value) return;
  sessionStorage.removeItem(backup);
  say(unsubmitted ? "Draft saved, not submitted" : "Saved", unsubmitted);
}

async function save() {
  clearTimeout(timer);
  const text = source.value;
  const response = await post(form.dataset.draft, "source", text).catch(() => null);
  if (response?.ok) return stored(text, (await response.json()).unsubmitted);
  say("Not saved", true);
  if (response?.status < 500) showResult(await response.text());
  else timer = setTimeout(save, 5000);
}

if (sessionStorage.getItem(backup) !== null) edited();
document.addEventListener("visibilitychange", () => sessionStorage.getItem(backup) !== null && save());

file.addEventListener("change", async () => {
  const [chosen] = file.files;
  if (!chosen) return;
  const response = await post(form.dataset.upload, "file", chosen).catch(() => null);
  file.value = "";
  if (response?.ok) replace(await response.text());
  else showResult(response ? await response.text() : unreachable);
});

for (const button of form.querySelectorAll("[data-load]")) {
  button.addEventListener("click", () => {
    const sample = "submit" in button.dataset;
    if (!sample && !confirm("Replace your code with the starter? Undo brings it back.")) return;
    replace(button.dataset.load);
    if (sample) byId("submit").click();
  });
}

// Results

const unreachable = '<p class="notice bad" role="alert">The site did not answer. Try again. Sending the same code twice uses only one attempt.</p>';
const tabs = [...document.querySelectorAll("[role=tab]")];

function select(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    byId(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
}

function showResult(html) {
  byId("result").innerHTML = html;
  select(byId("result-tab"));
  byId("result-tab").scrollIntoView({ block: "nearest" });
}

tabs.forEach((tab, index) => {
  tab.addEventListener("click", () => select(tab));
  tab.addEventListener("keydown", ({ key }) => {
    const next = tabs.at((index + ({ ArrowRight: 1, ArrowLeft: -1 }[key] ?? 0)) % tabs.length);
    if (next !== tab) next.focus(), select(next);
  });
});

form.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  ctx.sent = source.value;
  showResult('<p class="waiting">Sending…</p>');
});
form.addEventListener("htmx:error", () => showResult(unreachable));
form.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id !== "submit" || ctx.response.status !== 200 || ctx.sent !== source.value) return;
  clearTimeout(timer);
  stored(ctx.sent, false);
  say("Submitted");
});

function offerReruns() {
  for (const call of document.querySelectorAll("#graded pre.call:not(:has(+ .rerun))")) {
    const button = Object.assign(document.createElement("button"), { className: "rerun", textContent: "Run this" });
    button.addEventListener("click", () => {
      snippet.value = call.textContent;
      run();
    });
    call.after(button);
  }
}
offerReruns();
document.addEventListener("htmx:after:settle", offerReruns);
