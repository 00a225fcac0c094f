import { GEAR_SCHEMAS, type GearType } from "../../../rules/battletech/model/gear";
import { shapeOf, type Shape } from "../../data/shapes";
import { fieldViews } from "../edit-form";
import { ItemSheet } from "../sheet";
import { onePart } from "../window";
import { FORM_TEXTS } from "./form-texts";

export class GearSheet extends ItemSheet {
  static override PARTS = onePart("item-sheet");

  protected shape(): Shape {
    return shapeOf(GEAR_SCHEMAS[this.item.type as GearType]);
  }

  protected view(): object {
    return { fields: fieldViews(this.shape(), this.item.toObject().system, "system", FORM_TEXTS, ["catalogId"]) };
  }
}
