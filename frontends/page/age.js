// Tells a browser that is too old so. It is no module, and has no syntax that such a browser would stumble over.
(function () {
  const isRecent = "ariaLabel" in Element.prototype && CSS.supports("(width: 1cqw) and (color: color-mix(in srgb, red, red)) and selector(:has(a))");
  if (!isRecent) document.documentElement.className = "too-old";
})();
