// The Grid control: cells to type in, which grow as they are filled and take a paste from a spreadsheet.
// Its value is the cells as a spreadsheet copies them.
import { button, el, keepCount } from "../core/dom.js";
import { pasted, split } from "./grid-paste.js";

const LEAST = { rows: 4, columns: 3 };
const MOVES = { ArrowUp: -1, ArrowDown: 1, Enter: 1 };

const joined = (rows) =>
  Array.from(rows, (row = []) => row.join("\t").replace(/\t+$/, ""))
    .join("\n")
    .replace(/\n+$/, "");
const letter = (column) => String.fromCharCode(65 + column);
const upTo = (count) => [...Array(count).keys()];

/** The role of each cell that has one, by "row,column". */
const rolesOf = ({ roles }) =>
  new Map(Object.entries(roles).flatMap(([role, places]) => places.map((place) => [String(place), role])));

export function Grid({ id }, demo, label) {
  let [spec, rows] = [undefined, []];
  const [head, body] = [el("tr"), el("tbody")];
  const node = el(
    "div.ml-grid",
    {},
    el("table", { "aria-label": label.textContent || null }, el("thead", {}, head), body),
  );
  const legend = el("p.ml-legend", { "aria-hidden": true });
  const send = () => demo.commit(id);
  const boxAt = (row, column) => body.children[row]?.children[column + 1]?.firstChild;

  function put(row, column, text) {
    rows[row] ??= [];
    rows[row][column] = text;
  }

  /** A block pasted into the corner replaces the whole grid. */
  function paste(event, row, column) {
    const block = pasted(event.clipboardData.getData("text/plain"));
    if (!block) return;
    event.preventDefault();
    if (!(row || column)) rows = [];
    for (const [r, line] of block.entries())
      for (const [c, text] of line.entries()) put(row + r, column + c, text.trim());
    demo.replace(id, joined(rows), "The paste");
    draw();
  }

  function move(event, row, column) {
    if (!MOVES[event.key] || event.isComposing) return;
    event.preventDefault();
    send();
    const next = boxAt(row + MOVES[event.key], column);
    next?.focus();
    next?.select();
  }

  function cell(row, column) {
    const box = el("input", {
      "aria-label": `${letter(column)}${row + 1}`,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    box.addEventListener("input", () => {
      put(row, column, box.value);
      demo.type(id, joined(rows));
      draw();
    });
    box.addEventListener("blur", send);
    box.addEventListener("paste", (event) => paste(event, row, column));
    box.addEventListener("keydown", (event) => move(event, row, column));
    return el("td", {}, box);
  }

  function fill(box, text, isFaulty, role) {
    if (box.value !== text) box.value = text;
    box.ariaInvalid = isFaulty || null;
    box.title = box.dataset.role = (text && role) || "";
  }

  /** There is always an empty row and an empty column to go on in. */
  function draw() {
    const filled = split(joined(rows));
    const height = Math.min(Math.max(filled.length + 1, LEAST.rows), spec.most_rows);
    const width = Math.min(Math.max(...filled.map((cells) => cells.length + 1), LEAST.columns), spec.most_columns);
    const [faulty, roles] = [new Set(spec.faulty.map(String)), rolesOf(spec)];
    keepCount(head, width + 1, (k) => (k ? el("th", { scope: "col" }, letter(k - 1)) : el("td")));
    keepCount(body, height, (row) => el("tr", {}, el("th", { scope: "row" }, String(row + 1))));
    for (const row of upTo(height)) {
      keepCount(body.children[row], width + 1, (k) => cell(row, k - 1));
      for (const column of upTo(width)) {
        const place = `${row},${column}`;
        fill(boxAt(row, column), rows[row]?.[column] ?? "", faulty.has(place), roles.get(place));
      }
    }
    legend.replaceChildren(...Object.keys(spec.roles).map((role) => el("span", { "data-role": role }, role)));
  }

  return {
    parts: [label, node, legend],
    update(next) {
      const text = demo.typed(id) ?? next.value;
      if (next === spec && joined(rows) === text) return;
      [spec, rows] = [next, split(text)];
      draw();
    },
  };
}

/** A button that sends the text of a file. */
export function OpenFile({ id, label, most_bytes }, demo) {
  async function send() {
    demo.send(id, await picker.files[0].slice(0, most_bytes + 1).text());
    picker.value = "";
  }
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true, onchange: send });
  return { parts: [button(label, () => picker.click()), picker], update() {} };
}
