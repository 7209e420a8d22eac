// Runs tsc. It also reports on the excluded scripts that a checked one imports, and those reports are dropped here.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const { exclude } = JSON.parse(readFileSync("tsconfig.json", "utf8"));
const { error, status, stdout, stderr } = spawnSync(process.argv[2], ["--pretty", "false"], { encoding: "utf8" });
if (error) throw error;

const reports = stdout.split(/^(?=\S)/m).filter(Boolean);
const faults = reports.filter((report) => !exclude.some((path) => report.startsWith(`${path}(`)));
const crashed = status !== 0 && reports.length === 0;
process.stderr.write(faults.join("") + stderr);
process.exitCode = faults.length > 0 || crashed ? 1 : 0;
