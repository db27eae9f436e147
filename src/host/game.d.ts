export {};

declare module "fvtt-types/configuration" {
  /** Nothing here reads a part of `game` before it exists. */
  interface AssumeHookRan {
    ready: never;
  }
}
