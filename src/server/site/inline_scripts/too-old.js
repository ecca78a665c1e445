// Shows the "browser too old" message in unsupported browsers. It is written in ES5 so that any
// browser can run it. The last three checks pass from Chrome 111, Firefox 115 and Safari 16.4
// respectively. The regular expression throws if lookbehind is unsupported.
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
