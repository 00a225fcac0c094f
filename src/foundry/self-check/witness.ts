// Every browser answers the self-check's probes, so that a GM can try what takes a second user.
import { SYSTEM_ID } from "../base/system";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "combined-arms.probe": string;
  }
}

export interface Echo {
  probe: string;
  /** Who answers, in their own word. */
  user: string;
  /** Who answers, in Foundry's word. */
  sender?: unknown;
}

type Message = { type: "probe"; probe: string } | ({ type: "echo" } & Echo);

const CHANNEL = `system.${SYSTEM_ID}`;

const echoes: Echo[] = [];

export const echoesOf = (probe: string): Echo[] => echoes.filter((echo) => echo.probe === probe);

const emit = (message: Message): void => void game.socket.emit(CHANNEL, message);

export const sendProbe = (probe: string): void => emit({ type: "probe", probe });

function answer(probe: string): void {
  const echo = { probe, user: game.user.id };
  echoes.push(echo);
  emit({ type: "echo", ...echo });
}

export function registerProbeSetting(): void {
  game.settings.register(SYSTEM_ID, "probe", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange: answer,
  });
}

export function listenForProbes(): void {
  game.socket.on(CHANNEL, (message: Message | null, sender: unknown) => {
    if (message?.type === "probe") answer(message.probe);
    if (message?.type === "echo") echoes.push({ ...message, sender });
  });
}
