// React tells its developer tools of every commit, in a production build too, if they load first.

let commits = 0;

Object.assign(window, {
  __REACT_DEVTOOLS_GLOBAL_HOOK__: {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: () => (commits += 1),
  },
});

/** Those of the panels and of the stage together. */
export const commitsSoFar = () => commits;
