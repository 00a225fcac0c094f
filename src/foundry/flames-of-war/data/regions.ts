// Terrain is a Region with our behaviour, which holds data and reacts to nothing.
import { contains, type Polygon } from "../../../rules/flames-of-war/geometry";
import { terrainSchema, type Feature, type TerrainData } from "../../../rules/flames-of-war/model/terrain";
import { t } from "../../base/text";
import { idOf } from "../../data/documents";
import { fieldsOf } from "../../data/models";
import { entriesOf, shapeOf } from "../../data/shapes";
import { FORM_TEXTS } from "./form-texts";
import { Tabletop } from "./tabletop";

export function terrainBehavior(region: RegionDocument): RegionBehavior | undefined {
  return region.behaviors.find(({ type, disabled }) => type === "terrain" && !disabled);
}

/** A piece's first edge is its front. Foundry's `polygons` may begin at any corner, so a lone polygon is read as drawn. */
function outlinesOf(region: RegionDocument, table: Tabletop): Polygon[] {
  const [shape, second] = region._source.shapes as { type: string; hole: boolean; points?: number[] }[];
  const drawn = shape?.type === "polygon" && !shape.hole && !second ? shape.points : undefined;
  return (drawn ? [{ points: drawn }] : [...region.polygons]).map(({ points }) =>
    points.flatMap((x, index) => (index % 2 ? [] : table.toInches({ x, y: points[index + 1] ?? 0 }))),
  );
}

const isInside = (inner: Polygon, polygon: Polygon): boolean =>
  inner !== polygon && inner.every((point) => contains({ polygon }, point));

/** One feature for each outline that is not a hole in another. The parts of one region share its id. */
export function readTerrain(scene: Scene): Feature[] {
  const table = new Tabletop(scene);
  return scene.regions.contents.flatMap((region) => {
    const data = terrainBehavior(region)?.toObject().system as TerrainData | undefined;
    if (!data) return [];
    const outlines = outlinesOf(region, table).filter(({ length }) => length > 2);
    const holes = outlines.filter((inner) => outlines.filter((outer) => isInside(inner, outer)).length % 2 === 1);
    return outlines
      .filter((outline) => !holes.includes(outline))
      .map((polygon) => ({
        ...data,
        id: idOf(region),
        polygon,
        holes: holes.filter((hole) => isInside(hole, polygon)),
      }));
  });
}

export function shapeData(table: Tabletop, outline: Polygon, hole = false): object {
  const points = outline.map((point) => table.toPixels(point)).flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
  return { type: "polygon", points, hole };
}

export function regionData(table: Tabletop, { polygon, kind, going, screen, bulletproof, side }: Feature): object {
  const name = t(`fow.terrain.${kind}`);
  const system = { kind, going, screen, bulletproof, side };
  return {
    name,
    color: "#4d6b35",
    shapes: [shapeData(table, polygon)],
    behaviors: [{ name, type: "terrain", system }],
  };
}

/** Foundry makes the behaviour's form from its fields, so these carry their texts. */
export function registerTerrain(): void {
  const texts = FORM_TEXTS.terrain;
  CONFIG.RegionBehavior.dataModels.terrain = class extends foundry.data.regionBehaviors.RegionBehaviorType<never> {
    static override defineSchema(): foundry.data.fields.DataSchema {
      const fields = fieldsOf(terrainSchema);
      for (const [name, shape] of Object.entries(entriesOf(shapeOf(terrainSchema)))) {
        const options = shape.kind === "choice" ? shape.options : null;
        const choices = options?.map((option) => [option, `CombinedArms.${texts.option(name, option)}`]);
        const label = `CombinedArms.${texts.field(name)}`;
        Object.assign(fields[name] ?? {}, { label }, choices && { choices: Object.fromEntries(choices) });
      }
      return fields;
    }
  } as never;
}
