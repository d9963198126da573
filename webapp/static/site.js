// Small conveniences on every page. Each is asked for by an attribute in the markup.

const clock = new Intl.DateTimeFormat(undefined, {
  weekday: "short", day: "numeric", month: "short", year: "numeric",
  hour: "2-digit", minute: "2-digit", timeZoneName: "short",
});

function decorate() {
  // Staff see times in the course's time zone; everyone else sees their own.
  for (const time of document.querySelectorAll("body:not([data-course-time]) time:not([title])")) {
    time.title = time.textContent;
    time.textContent = clock.format(new Date(time.dateTime));
  }
  for (const control of document.querySelectorAll("[data-archived] form[method=post] :is(button, input, select, textarea)")) {
    control.disabled ||= !control.closest("[data-even-if-archived]");
  }
  for (const element of document.querySelectorAll("[data-style]")) element.style.cssText = element.dataset.style;
  for (const formula of document.querySelectorAll(".math.block")) {
    if (formula.scrollWidth > formula.clientWidth) formula.tabIndex = 0; // so that the keyboard can scroll it
  }
}
decorate();
document.addEventListener("htmx:after:settle", decorate);
document.addEventListener("toggle", decorate, true);
document.fonts.addEventListener("loadingdone", decorate);
addEventListener("resize", decorate);

// A poll that fails, as while the server restarts, is tried again and keeps what is on the page.
function pollAgain(event) {
  const { sourceElement: poller, response } = event.detail.ctx ?? {};
  if (!poller?.matches("[hx-trigger^=load]") || response?.status < 500) return;
  event.preventDefault();
  const options = { source: poller, target: poller, swap: "outerHTML", select: poller.getAttribute("hx-select") };
  setTimeout(() => poller.isConnected && htmx.ajax("GET", poller.getAttribute("hx-get"), options), 2000);
}
document.addEventListener("htmx:error", pollAgain);
document.addEventListener("htmx:after:request", pollAgain);

function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

on("submit", "[data-confirm]", (form, event) => confirm(form.dataset.confirm) || event.preventDefault());

// What is confirmed must be what was previewed.
on("change", "[data-previewed]", (field) => (field.form.elements.confirm.disabled = true));

on("input", "[data-filter]", (box) => {
  const wanted = box.value.trim().toLowerCase();
  for (const row of document.querySelectorAll(box.dataset.filter)) row.hidden = !row.textContent.toLowerCase().includes(wanted);
});
on("keydown", "[data-filter]", (_, event) => event.key === "Enter" && event.preventDefault());

on("click", "[data-copy]", async (button) => {
  const field = button.previousElementSibling;
  field.select();
  if (!navigator.clipboard) return; // over plain HTTP, selecting it is all that a page may do
  await navigator.clipboard.writeText(field.value);
  button.textContent = "Copied";
});

on("click", "[data-line]", (number) => {
  const form = document.getElementById("comment");
  if (!form) return;
  number.parentElement.after(form);
  form.elements.line.value = number.dataset.line;
  form.elements.text.focus();
});

for (const select of document.querySelectorAll("[data-local-zone]")) {
  const { timeZone } = clock.resolvedOptions();
  if ([...select.options].some((option) => option.value === timeZone)) select.value = timeZone;
}
