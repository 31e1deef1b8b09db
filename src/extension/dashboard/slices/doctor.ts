import { ACTIONS } from '../../../actions';
import { setupPlace } from '../../../actions/setup';
import { diagnosisStamp } from '../../../agents/doctor';
import { editorEnvironment, installedPanels, otherAgents } from '../../projects/host';
import type { SliceContext } from './slice';

/** The Doctor view runs `doctor` again whenever this changes. */
export const doctorStamp = ({ session: { workspace } }: SliceContext): string =>
  diagnosisStamp(workspace, setupPlace({ workspace, env: editorEnvironment(), actions: ACTIONS }), {
    otherAgents: otherAgents(),
    panels: installedPanels().map(({ name }) => name),
  });
