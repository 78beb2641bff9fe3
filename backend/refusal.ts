/** Why a client's message is not accepted, in words that a player can be shown. */
export class Refusal extends Error {}
