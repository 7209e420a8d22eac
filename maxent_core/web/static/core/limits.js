/** @type {Record<string, number>} Every constant of limits.py, by its name there. The server puts them in each page. */
export const LIMITS = JSON.parse(document.getElementById("ml-limits")?.textContent ?? "{}");
