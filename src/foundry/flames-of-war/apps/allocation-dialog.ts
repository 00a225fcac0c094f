import { findMember } from "../../../rules/flames-of-war/model/battle";
import type { OrderOf } from "../../../rules/flames-of-war/orders";
import { openHits } from "../../../rules/flames-of-war/shooting/shoot";
import type { Control } from "../../apps/controls";
import { atLeftEdge, onePart } from "../../apps/window";
import { t } from "../../base/text";
import type { Action } from "../../base/wargame";
import { optionViews } from "../data/form-texts";
import type { Situated } from "../data/read";
import { teamTitle } from "../data/status";
import { DraftWindow } from "./draft-window";
import { checkOrder } from "./orders";

/** FW-X27: the defender moves hits from the teams that the rules propose to others. */
export class AllocationDialog extends DraftWindow {
  static override DEFAULT_OPTIONS = {
    ...DraftWindow.DEFAULT_OPTIONS,
    window: { title: "CombinedArms.fow.answer.reallocate", icon: "fa-solid fa-list-check" },
    position: atLeftEdge(380),
  };

  static override PARTS = onePart("flames-of-war/allocation");

  constructor(
    opened: Situated,
    private readonly order: OrderOf<"allocate">,
  ) {
    super(opened);
  }

  protected draftActions({ scene }: Situated): Action[] {
    const refusal = checkOrder(scene, this.order);
    return [
      {
        id: "allocate",
        label: t("fow.answer.allocate"),
        icon: "check",
        primary: true,
        refusal,
        run: () => this.give(this.order),
      },
    ];
  }

  protected draftView({ battle }: Situated): object {
    const { question } = battle.turn;
    return {
      hits: (question ? openHits(battle, question) : []).map(({ profile, candidates }, index) => {
        const [antiTank = "", firepower = ""] = profile.split("/");
        const members = candidates.flatMap(({ team }) => findMember(battle.platoons, team) ?? []);
        return {
          label: t("fow.answer.hit", { hit: index + 1, antiTank, firepower }),
          options: optionViews(
            members.map((member) => [member.team.id, teamTitle(member)]),
            this.order.teams[index] ?? null,
          ),
        };
      }),
    };
  }

  change(field: string, control: Control): undefined {
    this.order.teams[Number(field)] = control.value;
  }
}
