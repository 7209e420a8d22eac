"""What the oldest browsers that the course supports lack, by MDN's compatibility data."""

import json
import os
import re
import sys
from functools import cache
from pathlib import Path

import pytest

from maxent_core.web.shared_scripts import STATIC

OLDEST = {"safari_ios": (16, 4), "chrome_android": (111,), "firefox": (121,)}
DATA = Path(sys.prefix, "node_modules/@mdn/browser-compat-data/data.json")
# Where these are unknown, a page looks a little plainer, and still works.
HARMLESS = {
    "cursor",
    "resize",
    "field-sizing",
    "scrollbar-gutter",
    "text-wrap",
    "print-color-adjust",
    "break-after",
    "break-before",
    "overflow-anchor",
    "page",
}
# What cannot be found by its name alone.
SYNTAX = {
    ".css": {"nesting": r"&|\{[^{}]*;[^{}]*\{", "relative colour": r"\(from "},
    ".js": {
        "iterator helper": r"(?<!Object)\.(keys|values|entries)\(\)\.(map|filter|find|some|every|reduce)\(",
        "flag v": r"/[gimsy]*v[gimsy]*[.,;)]",
        "import attributes": r'" with \{',
        "popover": r"\bpopover(target)?:|:popover-open",
    },
}


@cache
def data():
    if not DATA.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("`make lint` installs MDN's data.")
    return json.loads(DATA.read_bytes())


def is_new(feature):
    def is_there(way, oldest):
        since = way["version_added"]
        is_plain = not way.keys() & {"flags", "prefix", "alternative_name"}
        last = tuple(map(int, re.findall(r"\d+", way.get("version_removed", "999"))))
        return is_plain and since and tuple(map(int, re.findall(r"\d+", since) or [999])) <= oldest < last

    support = feature["__compat"]["support"]
    ways = {name: support[name] if isinstance(support[name], list) else [support[name]] for name in OLDEST}
    return not all(any(is_there(way, OLDEST[name]) for way in ways[name]) for name in OLDEST)


def parts(feature):
    return {name: part for name, part in feature.items() if name != "__compat" and "__compat" in part}


@cache
def members():
    """Of scripts: {(interface, member): whether it is too new}. The member "" is the interface itself."""
    builtins = data()["javascript"]["builtins"]
    interfaces = parts(data()["api"]) | parts(builtins) | parts(builtins["Intl"])
    return {
        (name, member.removesuffix("_static")): is_new(feature)
        for name, interface in interfaces.items()
        for member, feature in ({"": interface} | parts(interface)).items()
    }


@cache
def own_names():
    """The functions and methods that the course's own scripts define."""
    scripts = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    return set(re.findall(r"(?<![.\w])(\w+)(?:\(.*\) \{|(?::| =) (?:async )?\(.*\) =>)", scripts))


def in_script(text):
    """A method is known only by its name, so it counts if every method of that name is too new."""
    new = {pair for pair, too_new in members().items() if too_new}
    methods = {member for _, member in new} - {member for _, member in members().keys() - new}
    return (
        {name for name in re.findall(r"\.(\w+)\(", text) if name in methods}
        | {".".join(pair) for pair in re.findall(r"\b([A-Z]\w+)\.(\w+)", text) if pair in new}
        | {name for name in re.findall(r"\bnew (\w+)", text) if (name, "") in new}
        | {name for name in re.findall(r"(?<![.\w])(\w+)\(", text) if ("Window", name) in new}
    ) - own_names()


def in_styles(text):
    css = data()["css"]
    types = css["types"]
    functions = parts(types) | parts(types["color"]) | parts(types["image"])
    named = [
        (css["properties"], r"[{;]\s*([a-z][a-z-]*)\s*:"),
        (css["selectors"], r":([a-z-]+)(?=[^{};]*\{)"),
        (css["at-rules"], r"@([a-z-]+)"),
        (functions, r"(?<![\w:-])([a-z-]+)\("),
        (parts(types["length"]), r"\d([a-z]+)\b"),
    ]
    found = {
        name
        for known, pattern in named
        for name in re.findall(pattern, text)
        if "__compat" in known.get(name, {}) and is_new(known[name])
    }
    for name, value in re.findall(r"[{;]\s*([a-z][a-z-]*)\s*:([^;{}]*)", text):
        values = {} if name in found | HARMLESS else parts(css["properties"].get(name, {}))
        found |= {f"{name}: {word}" for word in value.split() if word in values and is_new(values[word])}
    return {name for name in found - HARMLESS if not name.startswith("-") and f"-webkit-{name}" not in text}


def too_new(text, suffix):
    text = re.sub(r"(?s:/\*.*?\*/)|(?<!\S)// .*", "", text)
    found = {name for name, pattern in SYNTAX[suffix].items() if re.search(pattern, text)}
    return found | {".css": in_styles, ".js": in_script}[suffix](text)


def ageing_script():
    """Takes from a browser every interface and member that is too new, and the flag v."""
    lacking = [pair for pair, is_too_new in members().items() if is_too_new and pair[1] != "constructor"]
    return f"""{{
      const owners = (name) => name === "Window" ? [window] : [window[name], window[name]?.prototype];
      const lacking = {json.dumps(lacking)};
      for (const [name, member] of lacking) for (const owner of owners(name)) delete owner?.[member];
      for (const [name, member] of lacking) if (!member) delete window[name];
      function build(Native, [pattern, flags]) {{
        if (flags?.includes("v")) throw new SyntaxError("Invalid flags");
        return new Native(pattern, flags);
      }}
      window.RegExp = new Proxy(RegExp, {{construct: build, apply: (to, _, given) => build(to, given)}});
    }}"""
