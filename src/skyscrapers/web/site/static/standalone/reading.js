/** A page of the static site that is only read. */

import { startShell } from "../lib/shell.js";

startShell(() => null);
