import { useLive } from "../../store/live";
import { StartDialog } from "./start-dialog";
import { TableDialog } from "./table-dialog";

export default function LiveDialog() {
  const membership = useLive((live) => live.membership);
  return membership ? <TableDialog membership={membership} /> : <StartDialog />;
}
