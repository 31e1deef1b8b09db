/** A decision that does not say it is the agent's may well be the person's, and is treated so. */
export const isPersons = ({ by }: { readonly by?: string | undefined }): boolean => by !== 'agent';
