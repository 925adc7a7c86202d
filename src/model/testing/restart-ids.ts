import { idCounts } from "./next-id";

// Pure test files share their modules. No file may depend on which ran before it.
idCounts.clear();
