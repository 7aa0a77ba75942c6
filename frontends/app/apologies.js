// Shows what the page says when the engine cannot run in the browser's language. Like age.js, it is for old browsers too.
document.querySelectorAll(".apology [lang=en]").forEach(function (english) {
  const all = /** @type {HTMLElement[]} */ (Array.from(english.parentElement ? english.parentElement.children : []));
  const wanted = navigator.languages.map(function (tag) {
    return all.find(function (span) { return span.lang.split("-")[0] === tag.split("-")[0]; });
  }).find(Boolean) || english;
  all.forEach(function (span) { span.hidden = span !== wanted; });
});
