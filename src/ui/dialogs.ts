import { onDemand } from "./controls/on-demand";

// The dialogs that screens open, each fetched on first use. One dialog imports another directly.

export const ItemDialog = onDemand(() => import("./item/item-dialog"));
export const ItemForm = onDemand(() => import("./item/item-form"));
export const WhyDialog = onDemand(() => import("./sheet/why-dialog"));
export const CatalogDialog = onDemand(() => import("./catalog/catalog-dialog"));

export const AddCreatureDialog = onDemand(() => import("./creature/add-creature-dialog"));
export const CreatureForm = onDemand(() => import("./creature/creature-form"));
export const CreatureMenu = onDemand(() => import("./creature/creature-menu"));
export const CargoDialog = onDemand(() => import("./creature/cargo-dialog"));
export const LightenDialog = onDemand(() => import("./creature/lighten-dialog"));
export const MoneyDialog = onDemand(() => import("./creature/money-dialog"));

export const FindDialog = onDemand(() => import("./party/find-dialog"));
export const SuppliesDialog = onDemand(() => import("./party/supplies-dialog"));
export const PlaceDialog = onDemand(() => import("./stash/place-dialog"));
export const ShareOutDialog = onDemand(() => import("./stash/share-out-dialog"));
export const SplitCoinsDialog = onDemand(() => import("./stash/split-coins-dialog"));
