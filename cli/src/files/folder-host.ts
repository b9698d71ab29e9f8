import { nodeHost } from '@krm-fleet/host-node';
import type { Host } from '@krm-fleet/runtime';

/** A tree that can be searched, such as the disk or a git revision. */
export type FolderHost = Host & Required<Pick<Host, 'list'>>;

export const diskHost: FolderHost = nodeHost;
