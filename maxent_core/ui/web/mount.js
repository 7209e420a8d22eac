// Streamlit calls this on every update. Each place on the page gets one widget, which is then kept.
import { loadAsset } from "./dom.js";

const styled = Promise.all(["controls.css", "demo.css", "display.css"].map(loadAsset));
const widgets = new WeakMap();

export async function mount({ data, parentElement, setTriggerValue }) {
  const [module, content] = JSON.parse(new TextDecoder().decode(data));
  if (!widgets.has(parentElement)) {
    widgets.set(parentElement, Promise.all([import(`./${module}.js`), styled]).then(([{ create }]) => create()));
  }
  const widget = await widgets.get(parentElement);
  widget.node.classList.add("ml-widget");
  if (widget.node.parentNode !== parentElement) parentElement.append(widget.node);
  widget.update(content, (message) => setTriggerValue("events", message));
  return () => {
    widgets.delete(parentElement);
    widget.remove();
    widget.node.remove();
  };
}
