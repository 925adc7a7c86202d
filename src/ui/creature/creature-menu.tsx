import {
  Beef,
  BookOpen,
  Columns2,
  Copy,
  Download,
  Droplets,
  Dumbbell,
  Footprints,
  Layers,
  ListChecks,
  Moon,
  PackagePlus,
  Pencil,
  Printer,
  QrCode,
  Sparkles,
  Sunrise,
  Trash2,
  Upload,
} from "lucide-react";
import { portraitOf } from "../../catalog/portraits";
import { deleteCreature, duplicateCreature, updateCreature } from "../../edits/creatures";
import { isRefusal } from "../../edits/edit";
import type { Creature } from "../../model/creature";
import type { Id } from "../../model/id";
import { contentsOf } from "../../model/tree";
import { refillWater } from "../../plans/day/supplies";
import { getSession, useParty } from "../../store/open-party";
import { keepRestorePoint } from "../../store/restore-points";
import { closeAndDispatch, dispatchEdit } from "../actions/dispatch";
import { OwnerNote, useMayChange, useMayChangeSettings } from "../actions/permissions";
import { tryAsUser } from "../actions/preview";
import { TargetIcon, targetsBeyond } from "../actions/targets";
import { showView, viewHref, viewOf } from "../actions/views";
import { Button } from "../controls/button";
import { closeDialog, CloseDialog, Dialog, DialogActions } from "../controls/dialog";
import { lazyComponent } from "../controls/lazy-component";
import { Menu, MenuItem } from "../controls/menu";
import { useIsLaptop } from "../controls/screen-size";
import { LazyNeedsDialog, LazyPassDayDialog } from "../day/lazy-dialogs";
import { GameIcon } from "../icons/game-icon";
import { LazyImportDialog } from "../import/import-control";
import { LazyPackDialog } from "../item/lazy-pack-dialog";
import { FetchMenuItems, LazyLoadoutsDialog } from "../loadouts/put-back-controls";
import CreatureForm from "./creature-form";
import EffectsDialog from "./effects-dialog";
import { LiftDialog } from "./lift-dialog";
import { RidingDialog } from "./riding-dialog";

const ShareDialog = lazyComponent(() => import("../share/share-dialog"));
const ExportDialog = lazyComponent(() => import("../export/export-dialog"));

function DeleteDialog({ creature: { id, name } }: { creature: Creature }) {
  const hasGear = contentsOf(useParty(), id).length > 0;
  const remove = (withGear: boolean) => () => {
    void keepRestorePoint(`Before deleting ${name}`);
    // Back must not return to a sheet that is gone.
    showView({ view: "overview" }, { replace: location.hash === viewHref(viewOf(id)) });
    dispatchEdit(deleteCreature(id, { withGear }));
  };
  return (
    <Dialog title={`Delete ${name}?`}>
      <p>Undo brings {name} back.</p>
      <DialogActions>
        <Button look="danger" onClick={remove(true)}>
          {hasGear ? "Delete the gear too" : "Delete"}
        </Button>
        {hasGear && (
          <Button look="primary" onClick={remove(false)}>
            Keep the gear in the stash
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}

function BesideDialog({ id }: { id: Id }) {
  return (
    <Dialog title="Open side by side with">
      <Menu>
        {targetsBeyond(useParty(), id).map(({ key, label, icon, to }) => (
          <MenuItem
            key={key}
            label={label}
            picture={<TargetIcon icon={icon} />}
            onClick={() => showView({ view: "sheet", creature: id, beside: to.parent })}
          />
        ))}
      </Menu>
    </Dialog>
  );
}

export default function CreatureMenu({ id }: { id: Id }) {
  const party = useParty();
  const creature = party.creatures.get(id);
  const isLaptop = useIsLaptop();
  const maySet = useMayChangeSettings();
  const isOwn = useMayChange(id);
  if (!creature) return <CloseDialog />;

  const { name, absent } = creature;
  const refill = refillWater(id);

  const select = () => {
    closeDialog();
    getSession().startSelecting();
  };

  return (
    <Dialog title={name} icon={<GameIcon name={portraitOf(party, creature)} className="icon-9" />}>
      <OwnerNote id={id} />
      <Menu>
        <MenuItem label="Effects…" icon={Sparkles} opens={<EffectsDialog id={id} />} />
        {maySet && <MenuItem label="Pass a day…" icon={Sunrise} opens={<LazyPassDayDialog />} />}
        {!isRefusal(tryAsUser(party, refill)) && (
          <MenuItem
            label="Refill waterskins"
            icon={Droplets}
            onClick={() => closeAndDispatch(refill)}
          />
        )}
        <MenuItem
          label="Ride or carry…"
          disabled={!isOwn}
          icon={Footprints}
          opens={<RidingDialog id={id} />}
        />
        <MenuItem label="Can I move it?" icon={Dumbbell} opens={<LiftDialog id={id} />} />
        <MenuItem
          label="Pack loose gear…"
          disabled={!isOwn}
          icon={PackagePlus}
          opens={<LazyPackDialog what={{ creature: id }} />}
        />
        <MenuItem
          label="Loadouts…"
          disabled={!isOwn}
          icon={Layers}
          opens={<LazyLoadoutsDialog id={id} />}
        />
        {isOwn && <FetchMenuItems id={id} />}
        <MenuItem label="Select several" disabled={!isOwn} icon={ListChecks} onClick={select} />
        <MenuItem
          label="Rules at hand"
          icon={BookOpen}
          onClick={() => showView({ view: "rules", creature: id })}
        />
        {isLaptop && (
          <MenuItem label="Side by side…" icon={Columns2} opens={<BesideDialog id={id} />} />
        )}
      </Menu>
      <Menu title="Bring and send">
        <MenuItem label="Show the GM…" icon={QrCode} opens={<ShareDialog id={id} />} />
        <MenuItem
          label="Print…"
          icon={Printer}
          onClick={() => showView({ view: "print", creature: id })}
        />
        <MenuItem
          label="Import gear…"
          disabled={!isOwn}
          icon={Upload}
          opens={<LazyImportDialog into={id} />}
        />
        <MenuItem label="Export…" icon={Download} opens={<ExportDialog creature={id} />} />
      </Menu>
      {isOwn && (
        <Menu title="Change">
          <MenuItem label="Edit…" icon={Pencil} opens={<CreatureForm id={id} />} />
          <MenuItem label="Daily needs…" icon={Beef} opens={<LazyNeedsDialog id={id} />} />
          <MenuItem
            label={absent ? "Bring back" : "Set aside"}
            note="While a player is away"
            icon={Moon}
            onClick={() => closeAndDispatch(updateCreature(id, { absent: !absent }))}
          />
          <MenuItem
            label="Duplicate"
            icon={Copy}
            onClick={() => closeAndDispatch(duplicateCreature(id))}
          />
          <MenuItem label="Delete…" icon={Trash2} opens={<DeleteDialog creature={creature} />} />
        </Menu>
      )}
    </Dialog>
  );
}
