// The one script that every browser can read. An old one skips the modules, or fails to parse them.

window.addEventListener("load", function () {
  var sentence = document.getElementById("too-old");
  if (sentence && !document.body.hasAttribute("data-started")) sentence.removeAttribute("hidden");
});
