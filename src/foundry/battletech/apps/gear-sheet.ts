import { GEAR_SCHEMAS, type GearType } from "../../../rules/battletech/model/gear";
import { designWarnings } from "../../../rules/battletech/units/design";
import { isMountingOf } from "../../../rules/battletech/units/fitting";
import { fieldName, fieldViews } from "../../apps/edit-form";
import { UnitItemSheet } from "../../apps/sheet";
import { onePart } from "../../apps/window";
import { refusalView } from "../../base/text";
import { shapeOf, type Shape } from "../../data/shapes";
import { isUnitActor, situate } from "../data/read";
import { fittedTo, FORM_TEXTS } from "./form-texts";

export class GearSheet extends UnitItemSheet {
  static override PARTS = onePart("item-sheet");

  protected shape(): Shape {
    return shapeOf(GEAR_SCHEMAS[this.item.type as GearType]);
  }

  protected view(): object {
    const fields = fieldViews(this.shape(), this.item.toObject().system, "system", FORM_TEXTS, ["catalogId"]);
    const { parent } = this.item;
    if (!isUnitActor(parent)) return { fields };
    const { unit } = situate(parent);
    const relevant = fields.filter((field) => isMountingOf(unit, fieldName(field)));
    return { fields: fittedTo(unit, relevant), warnings: designWarnings(unit).map(refusalView) };
  }
}
