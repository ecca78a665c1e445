// In the oldest syntax, so that any browser can run it. The last three tests turn true at Chrome 111, Firefox 115
// and Safari 16.4; that one throws where it fails.
(function () {
  try {
    var canPlay = window.WebAssembly && CSS.supports("color", "color-mix(in srgb, red, red)") && "toSorted" in [];
    if (canPlay && new RegExp("(?<=)")) return;
  } catch (error) {
    void error;
  }
  var page = document.body.children;
  document.documentElement.setAttribute("data-too-old", "");
  for (var index = 0; index < page.length; index++) {
    if (page[index].className === "too-old") page[index].removeAttribute("hidden");
    else /** @type {HTMLElement} */ (page[index]).style.display = "none";
  }
})();
