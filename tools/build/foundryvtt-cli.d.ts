// The package ships no types. This is the part that the build calls.
declare module "@foundryvtt/foundryvtt-cli" {
  export interface PackOptions {
    yaml?: boolean;
    recursive?: boolean;
    log?: boolean;
    transformEntry?: (entry: Record<string, unknown>) => false | void | Promise<false | void>;
  }
  export function compilePack(source: string, target: string, options?: PackOptions): Promise<void>;
  export function extractPack(source: string, target: string, options?: PackOptions): Promise<void>;
}
