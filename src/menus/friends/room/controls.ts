import type { CircuitSummary } from '../../../circuit/summary';
import type { Request, RoomState } from '../../../net/protocol';

/** A room as its pages know it. */
export interface RoomView {
  code: string;
  you: number;
  state: RoomState;
  circuit: CircuitSummary;
  connected: boolean;
  /** Whether this player has a car in the race that is on. */
  seated: boolean;
  /** The invitation. `local` is set where only this machine could follow it. */
  link: { address: string; local: boolean };
}

/** What the pages can ask of a room. */
export interface RoomControls {
  /** Null until the room has answered. */
  readonly view: RoomView | null;
  /** As this player's list knows the room's circuit. */
  readonly circuitId: string;
  ask(request: Request): void;
  rename(name: string): void;
  chooseCircuit(id: string): void;
}

export interface RoomProps {
  room: RoomControls;
  view: RoomView;
}

export const isHost = ({ state, you }: RoomView): boolean => state.host === you;

export const hostName = ({ state }: RoomView): string =>
  state.people.find(({ id }) => id === state.host)?.name ?? '';
