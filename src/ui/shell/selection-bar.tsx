import { useSelection } from "../../store/selection";
import { onDemand } from "../controls/on-demand";

const SelectionTools = onDemand(() => import("./selection-tools"));

export function SelectionBar() {
  const { selected } = useSelection();
  return selected && <SelectionTools selected={selected} />;
}
