// Tells a browser that is too old so. It is no module, and has no syntax that such a browser would stumble over.
(function () {
  const isRecent = "showModal" in document.createElement("dialog") && "ariaLabel" in Element.prototype && CSS.supports("width", "1cqw");
  if (!isRecent) document.documentElement.className = "too-old";
})();
