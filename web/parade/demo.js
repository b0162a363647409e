// The demo page's sliders and copy buttons.

const COUNTS = [1, 2, 5, 10, 20, 40, 80, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000];
const COPIED_MS = 1500;

/** @type {Record<string, (position: number) => string>} */
const ATTRIBUTE_VALUES = {
  lemmings: (position) => String(COUNTS[position]),
  scales: (position) => `2-${position}`,
  speed: String,
};

/** @param {Element} stage */
function applySliders(stage) {
  const [parade, code] = [stage.querySelector("lemmus-parade"), stage.querySelector("code")];
  if (!parade || !code) return;
  const [script, tag] = [() => coloured("b", "script"), () => coloured("b", "lemmus-parade")];
  code.replaceChildren("<", script(), " src=", coloured("i", `"lemmus-parade.js"`), " defer></", script(), ">\n<", tag());
  for (const slider of stage.querySelectorAll("input")) {
    const value = ATTRIBUTE_VALUES[slider.name](slider.valueAsNumber);
    if (parade.getAttribute(slider.name) !== value) parade.setAttribute(slider.name, value);
    slider.ariaValueText = value;
    slider.previousElementSibling?.replaceChildren(value);
    code.append(` ${slider.name}=`, coloured("i", `"${value}"`));
  }
  code.append("></", tag(), ">");
}

/**
 * @param {"b" | "i"} tag
 * @param {string} textContent
 */
function coloured(tag, textContent) {
  return Object.assign(document.createElement(tag), { textContent });
}

/** @param {HTMLButtonElement} button */
async function copySnippet(button) {
  const code = button.closest(".snippet")?.querySelector("code");
  if (!code) return;
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), COPIED_MS);
  } catch {
    // A page that may not use the clipboard can still select the text.
    getSelection()?.selectAllChildren(code);
  }
}

// A narrow page has room for fewer and smaller lemmings.
if (matchMedia("(width < 700px)").matches) {
  document.getElementById("ramblers")?.setAttribute("lemmings", "24");
  document.getElementById("ramblers")?.setAttribute("scales", "2");
}
for (const stage of document.querySelectorAll(".stage")) {
  stage.addEventListener("input", () => applySliders(stage));
  applySliders(stage);
}
for (const button of document.querySelectorAll("button")) button.addEventListener("click", () => copySnippet(button));
