import type { Value } from '@krm-fleet/yaml';
import type { Cursor } from '../../cursor.ts';
import { between, chosen, matches, needs, needsOneOf, oneOf, unique } from '../basics.ts';
import { RELATIVE_PATH, TRIMMED, SUBDOMAIN, type Form } from '../forms.ts';

const PROFILE_TYPES = ['Localhost', 'RuntimeDefault', 'Unconfined'];
const MOST_ID = 2 ** 31 - 1;

const SYSCTL: Form = {
  test: (text) =>
    text.length <= 253 &&
    text.split(/[./]/).every((part) => /^[a-z0-9](?:[-\w]*[a-z0-9])?$/.test(part) && !/[A-Z]/.test(part)),
  is: 'the name of a kernel parameter, such as net.core.somaxconn',
};

function checkProfile(profile: Cursor | undefined, form: Form): void {
  if (!profile) return;
  const local = profile.at('localhostProfile');
  needsOneOf(profile.at('type'), PROFILE_TYPES);
  if (profile.at('type').text !== 'Localhost') {
    if (local.isSet) local.invalid('can only be set when the type is Localhost');
  } else if (!local.isSet || (form === TRIMMED && local.text === '')) local.required('the type is Localhost');
  else matches(local, form);
}

/** What the security contexts of pods and of containers share. */
function checkShared(context: Cursor): void {
  for (const id of chosen(context, ['runAsUser', 'runAsGroup', 'fsGroup'])) between(id, 0, MOST_ID);
  checkProfile(context.optional('seccompProfile'), RELATIVE_PATH);
  checkProfile(context.optional('appArmorProfile'), TRIMMED);
  const windows = context.at('windowsOptions');
  matches(windows.optional('gmsaCredentialSpecName'), SUBDOMAIN);
  for (const text of chosen(windows, ['gmsaCredentialSpec', 'runAsUserName']))
    if (text.text === '') text.invalid('must not be empty');
}

export function checkContainerSecurity(context: Cursor, spec: Cursor): void {
  checkShared(context);
  const procMount = context.optional('procMount');
  oneOf(procMount, ['Default', 'Unmasked']);
  if (procMount?.text === 'Unmasked' && spec.at('hostUsers').value !== false)
    procMount.invalid('needs `hostUsers: false`');
  if (context.at('allowPrivilegeEscalation').value !== false) return;
  if (context.at('privileged').isTrue)
    context.invalid('cannot be privileged while allowPrivilegeEscalation is false', '');
  if (context.at('capabilities').at('add').texts.includes('CAP_SYS_ADMIN'))
    context.invalid('cannot add CAP_SYS_ADMIN while allowPrivilegeEscalation is false', '');
}

export function checkPodSecurity(context: Cursor, spec: Cursor): void {
  checkShared(context);
  for (const group of context.at('supplementalGroups').items) between(group, 0, MOST_ID);
  oneOf(context.optional('fsGroupChangePolicy'), ['Always', 'OnRootMismatch']);
  oneOf(context.optional('supplementalGroupsPolicy'), ['Merge', 'Strict']);
  oneOf(context.optional('seLinuxChangePolicy'), ['Recursive']);
  const seen = new Set<Value>();
  for (const name of context.at('sysctls').items.map((sysctl) => sysctl.at('name'))) {
    if (needs(name, SYSCTL)) unique(name, seen);
    if (spec.at('hostNetwork').isTrue && /^net[./]/.test(name.text))
      name.invalid('may not be set with hostNetwork');
    if (spec.at('hostIPC').isTrue && /^(?:kernel[./](?:sem$|shm|msg)|fs[./]mqueue[./])/.test(name.text))
      name.invalid('may not be set with hostIPC');
  }
}

const LINUX_ONLY = [
  'appArmorProfile',
  'seLinuxOptions',
  'seccompProfile',
  'runAsUser',
  'runAsGroup',
  'fsGroup',
  'fsGroupChangePolicy',
  'supplementalGroups',
  'supplementalGroupsPolicy',
  'seLinuxChangePolicy',
  'capabilities',
  'readOnlyRootFilesystem',
  'privileged',
  'allowPrivilegeEscalation',
  'procMount',
];

export function checkOperatingSystem(spec: Cursor, containers: readonly Cursor[]): void {
  const name = spec.at('os').at('name');
  if (needs(name)) oneOf(name.as(''), ['linux', 'windows']);
  const contexts = [spec, ...containers].map((holder) => holder.at('securityContext'));
  const foreign =
    name.text === 'linux' ? contexts.flatMap((context) => chosen(context, ['windowsOptions'])) : [];
  if (name.text === 'windows') {
    foreign.push(
      ...contexts.flatMap((context) => chosen(context, LINUX_ONLY)),
      ...chosen(spec, ['hostUsers', 'shareProcessNamespace', 'resources']),
      ...[spec.at('hostPID'), spec.at('hostIPC')].filter((flag) => flag.isTrue),
      ...[spec.at('securityContext').at('sysctls')].filter((list) => list.size > 0),
    );
  }
  for (const field of foreign) field.forbidden(`cannot be set for a ${name.text} pod`);
}

export function checkHostProcess(spec: Cursor, containers: readonly Cursor[]): void {
  const flagOf = (holder: Cursor): Cursor =>
    holder.at('securityContext').at('windowsOptions').at('hostProcess');
  const [ofPod, flags] = [flagOf(spec), containers.map(flagOf)];
  for (const flag of flags)
    if (flag.isSet && ofPod.isSet && flag.value !== ofPod.value)
      flag.invalid("must be the same as the pod's");
  const count = flags.filter((flag) => (flag.isSet ? flag : ofPod).isTrue).length;
  if (count === 0) return;
  if (count < flags.length) spec.invalid('if one container is a host process, all must be', '');
  if (!spec.at('hostNetwork').isTrue)
    spec.at('hostNetwork').invalid('must be true for host processes', false);
}

/** The annotations that came before the fields. */
export function checkProfileAnnotations(annotations: Cursor, containers: readonly Cursor[]): void {
  for (const annotation of annotations.entries) {
    const { key, text } = annotation;
    const isLocal = text.startsWith('localhost/');
    if (
      key === 'seccomp.security.alpha.kubernetes.io/pod' ||
      key.startsWith('container.seccomp.security.alpha.kubernetes.io/')
    ) {
      if (
        isLocal
          ? !RELATIVE_PATH.test(text.slice('localhost/'.length))
          : !['runtime/default', 'docker/default', 'unconfined'].includes(text)
      )
        annotation.as(key).invalid('must be runtime/default, unconfined or localhost/<path>');
    } else if (key.startsWith('container.apparmor.security.beta.kubernetes.io/')) {
      const name = key.slice(key.indexOf('/') + 1);
      const container = containers.find((candidate) => candidate.at('name').text === name);
      if (!container) annotation.invalid('container not found', name);
      const type = container?.at('securityContext').at('appArmorProfile').filled('type');
      if (type && !text.replace('/', '').startsWith(type.text.toLowerCase()))
        type.forbidden('must match the AppArmor annotation');
      if (!isLocal && !['', 'runtime/default', 'unconfined'].includes(text))
        annotation.invalid('must be runtime/default, unconfined or localhost/<name>');
    }
  }
}
