"""axe-core, run on the page as it stands."""

from importlib.resources import files

AXE = (files("axe_playwright_python") / "axe.min.js").read_text("utf-8")
PAPER = {"dark": "rgb(21, 23, 28)", "light": "rgb(250, 247, 241)"}

# Contrast is axe's slowest rule, so it is given one of each kind of text: the same type on the same grounds.
KINDS_OF_TEXT = """root => {
  const kinds = new Map();
  const walk = (node, behind) => {
    if (!node.checkVisibility() || node.matches("svg, .katex-mathml, .ml-unseen")) return;
    const {backgroundColor, opacity, color, fontSize, fontWeight, visibility} = getComputedStyle(node);
    if (backgroundColor !== "rgba(0, 0, 0, 0)" || opacity !== "1") behind += backgroundColor + opacity;
    const words = node.value || [...node.childNodes].some((part) => /\\w\\w/.test(part.nodeValue ?? ""));
    const kind = [node.tagName, node.ariaDisabled, visibility, color, fontSize, fontWeight, behind].join();
    if (words && !kinds.has(kind)) kinds.set(kind, node);
    for (const child of node.children) walk(child, behind);
  };
  walk(root, "");
  return [...kinds.values()];
}"""
# Most of a page's nodes are the drawings of charts and formulas, which no screen reader enters.
# They are taken out while axe runs.
CHECK = f"""async ([within, papers]) => {{
  const [root, {{dataset}}, found] = [document.querySelector(within), document.documentElement, []];
  const colourRules = ["color-contrast", "link-in-text-block"];
  const run = async (pass, nodes, options) => {{
    const {{violations}} = await axe.run(nodes, {{resultTypes: ["violations"], ...options}});
    found.push(...violations.map((rule) => [pass, rule]));
  }};
  const drawings = [...document.querySelectorAll(".main-svg, .katex-html")].map(n => [n, [...n.children]]);
  const chosen = dataset.theme;
  for (const [node] of drawings) node.replaceChildren();
  await run("markup", root, {{rules: Object.fromEntries(colourRules.map((id) => [id, {{enabled: false}}]))}});
  for (const [scheme, paper] of Object.entries(papers)) {{
    dataset.theme = scheme;
    while (document.getAnimations().some((fade) => fade instanceof CSSTransition)) {{
      await new Promise(requestAnimationFrame);
    }}
    if (getComputedStyle(document.body).backgroundColor !== paper) throw Error(`Not ${{scheme}}`);
    await run(scheme, ({KINDS_OF_TEXT})(root), {{runOnly: colourRules}});
  }}
  dataset.theme = chosen;
  for (const [node, parts] of drawings) node.append(...parts);
  return found;
}}"""


def grave_violations(page, within="html", schemes=PAPER):
    """The serious and critical ones under the selector `within`: in its markup, in dark and in light."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return [
        (scheme, rule["id"], node["html"][:200])
        for scheme, rule in page.evaluate(CHECK, [within, {each: PAPER[each] for each in schemes}])
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"]
    ]
