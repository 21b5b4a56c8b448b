//! OWNER: each file here stands in for one owner's part. Delete yours, and mend the imports.

pub(super) mod scripts;
