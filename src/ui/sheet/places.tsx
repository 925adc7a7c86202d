import type { ReactNode } from "react";
import { pickUpAll } from "../../edits/handling";
import type { Place } from "../../model/item";
import type { Bearer } from "../../model/tree";
import type { Verdict } from "../../rules/verdict";
import { act } from "../acting/act";
import { Button } from "../controls/button";
import { zone } from "../drag/handles";
import { BandGrid } from "./band-grid";
import { CargoTile } from "./cargo-tile";
import { offGrid } from "./cell-grid";
import { Gauge } from "./gauge";
import type { Setting } from "./tile-face";
import { EmptyPlace, TileList } from "./tile-list";

interface PlacesProps {
  readonly bearer: Bearer;
  readonly verdict: Verdict;
  readonly setting: Setting;
}

function gearIn({ gear }: Bearer, place: Place) {
  return gear.filter(({ item }) => item.location.place === place);
}

export function Region({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className="grid grid-cols-1 content-start gap-1.5">
      <div className="flex items-center justify-between gap-2">
        <h2 className="text-lg">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Carried({ bearer, verdict, setting }: PlacesProps) {
  const { rules, situation } = setting;
  const { id } = bearer.creature;
  const picture = rules.picture(bearer, situation.options);
  const worn = gearIn(bearer, "worn");
  const drawn = { verdict, gear: bearer.gear, setting };
  const attributes = {
    ...zone(id, "Carried"),
    "data-grid": id,
    className: "grid grid-cols-1 gap-1.5",
  };

  if (picture.shape === "gauge") {
    const cargo = bearer.cargo.flatMap(({ creature }) => {
      const segment = picture.segments.find(
        (each) => each.of === "creature" && each.id === creature.id,
      );
      return segment?.of === "creature" ? [{ creature, caption: segment.caption }] : [];
    });
    return (
      <div {...attributes}>
        <Gauge picture={picture} {...drawn} />
        <TileList gear={worn} setting={setting}>
          {cargo.map((each) => (
            <CargoTile key={each.creature.id} {...each} rules={rules} />
          ))}
          <div data-landing className="landing" />
        </TileList>
      </div>
    );
  }
  const loose = offGrid(worn, picture.segments);
  return (
    <div {...attributes}>
      <BandGrid picture={picture} {...drawn} />
      {loose.length > 0 && <h3 className="mt-1 text-base text-soft">In pockets</h3>}
      <TileList gear={loose} setting={setting} />
    </div>
  );
}

/** The top of a creature's sheet: its hands, what it wears, what it hauls and the ground. */
export function Places(props: PlacesProps) {
  const { bearer, setting } = props;
  const { id } = bearer.creature;
  const [held, hauled, dropped] = [
    gearIn(bearer, "held"),
    gearIn(bearer, "hauled"),
    gearIn(bearer, "dropped"),
  ];
  const dragged = bearer.cargo.filter(({ creature }) => creature.hauled);
  const hasHands = held.length > 0 || !(bearer.creature.quadruped || setting.isPaper);
  const pickUp = (
    <Button look="quiet" className="-my-2 font-bold text-accent" onClick={() => act(pickUpAll(id))}>
      Pick up all
    </Button>
  );

  return (
    <div className="grid grid-cols-1 content-start gap-4">
      {hasHands && (
        <Region title="Hands">
          <div {...zone(id, "Hands", "held")}>
            <TileList gear={held} setting={setting}>
              {held.length === 0 && <EmptyPlace>Empty-handed</EmptyPlace>}
            </TileList>
          </div>
        </Region>
      )}
      <Region title="Carried">
        <Carried {...props} />
      </Region>
      {hauled.length + dragged.length > 0 && (
        <Region title="Hauled">
          <div {...zone(id, "Hauled", "hauled")}>
            <TileList gear={hauled} setting={setting}>
              {dragged.map(({ creature }) => (
                <CargoTile
                  key={creature.id}
                  creature={creature}
                  caption="dragged"
                  rules={setting.rules}
                />
              ))}
            </TileList>
          </div>
        </Region>
      )}
      {(dropped.length > 0 || !setting.isPaper) && (
        <Region title="On the ground" aside={dropped.length > 1 && !setting.isPaper && pickUp}>
          <div {...zone(id, "Ground", "dropped")}>
            <TileList gear={dropped} setting={setting}>
              {dropped.length === 0 && <EmptyPlace>Gear dropped here stops counting</EmptyPlace>}
            </TileList>
          </div>
        </Region>
      )}
    </div>
  );
}
