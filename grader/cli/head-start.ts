// Imported before all else, so that Python is found while the rest loads. If it fails, opening the judge says so.
import { findInterpreter } from "../languages/python/interpreter.ts";

if (["judge", "grade"].includes(process.argv[2] ?? "")) findInterpreter().catch(() => {});
