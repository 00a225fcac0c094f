import { GEAR_SCHEMAS, type GearType } from "../../../rules/battletech/model/gear";
import { fieldViews } from "../../apps/edit-form";
import { UnitItemSheet } from "../../apps/sheet";
import { onePart } from "../../apps/window";
import { shapeOf, type Shape } from "../../data/shapes";
import { FORM_TEXTS } from "./form-texts";

export class GearSheet extends UnitItemSheet {
  static override PARTS = onePart("item-sheet");

  protected shape(): Shape {
    return shapeOf(GEAR_SCHEMAS[this.item.type as GearType]);
  }

  protected view(): object {
    return { fields: fieldViews(this.shape(), this.item.toObject().system, "system", FORM_TEXTS, ["catalogId"]) };
  }
}
