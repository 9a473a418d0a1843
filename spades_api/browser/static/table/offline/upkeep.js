// What each visit does in a browser that has played offline.

import { IS_THE_COPY, canPlayOffline } from "../api/device.js";
import { warmUp } from "./answering.js";
import { download, hasDownload } from "./download.js";
import { startSending } from "./sending.js";

startSending();
if (IS_THE_COPY) warmUp();
// The player did not ask for this just now, so a failure waits for the next visit.
else if (canPlayOffline && (await hasDownload())) await download().catch(() => {});
