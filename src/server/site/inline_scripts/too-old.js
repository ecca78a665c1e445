// In the oldest syntax, so that any browser can run it. The last three tests turn true at Chrome 111, Firefox 115
// and Safari 16.4; that one throws where it fails.
(function () {
  try {
    var canPlay = window.WebAssembly && CSS.supports("color", "color-mix(in srgb, red, red)") && "toSorted" in [];
    if (canPlay && new RegExp("(?<=)")) return;
  } catch (error) {
    void error;
  }
  var elements = document.body.children;
  document.documentElement.setAttribute("data-too-old", "");
  for (var index = 0; index < elements.length; index++) {
    if (elements[index].className === "too-old") elements[index].removeAttribute("hidden");
    else /** @type {HTMLElement} */ (elements[index]).style.display = "none";
  }
})();
