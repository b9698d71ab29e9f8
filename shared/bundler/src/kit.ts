/** Where the parts are that turn a function into an executable. Each is an absolute path with no link in it. */
export interface Kit {
  /** A module that exports `declaredShapes`, from the copy of the runtime that the function imports. */
  runtime: string;
  /** The runtime's module that exports `validatorFor`. Validators compiled ahead of time take its place. */
  validators: string;
  /** Modules that export `main(fn, notices)`. The second one's other exports are web globals that QuickJS lacks. */
  nodeHost: string;
  quickJsHost: string;
  /** The folder with `compile.sh` and what it compiles. */
  native: string;
  /** A file with the licence notices of libraries that were bundled into those modules beforehand. */
  notices?: string;
}
