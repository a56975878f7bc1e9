//! The kinds of change. docs/reviewing.md describes each.

use heck::ToKebabCase;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// A configuration that worked may now fail, plan a change or lose a value.
    Breaking,
    /// It keeps working, but behaves differently.
    Notable,
    Safe,
}

macro_rules! rules {
    ($($name:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule { $($name),* }

        impl Rule {
            pub const ALL: &[Rule] = &[$(Rule::$name),*];
        }
    };
}

rules! {
    ProviderAdded, ProviderRemoved, SourceChanged, StyleChanged, AuthRemoved, ConnectionChanged, HookChanged,
    ResourceAdded, ResourceRemoved, ResourceRenamed, IdChanged, IdentityChanged, ImportChanged, ImportAdded,
    ReadChanged, UpdateChanged, StepsChanged, TimeoutChanged,
    FieldAdded, RequiredFieldAdded, NewDefault, NewDefaultReplaces, FieldRemoved, FieldRenamed, FieldRetyped,
    MadeRequired, MadeOptional, MadeOutput, MadeComputed, ApiDefaultLost,
    DefaultAdded, DefaultChanged, DefaultRemoved, VariableAdded, VariableRemoved,
    MadeImmutable, MadeMutable, SensitivityChanged, WriteOnlyChanged, Deprecated, Reworded,
    BoundTightened, ItemsTightened, PatternTightened, EnumTightened, CheckLoosened, RuleAdded, RuleRemoved,
    EquivalenceRemoved, EquivalenceAdded, PlanChanged,
    NotReadBack, NowReadBack, WireChanged, EncodingChanged,
    StateNotUpgraded, StateUpgraded, UpgradeDropped,
    ConstructsChanged,
}

impl Rule {
    pub fn name(self) -> String {
        format!("{self:?}").to_kebab_case()
    }
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Severity::Breaking => "breaking",
            Severity::Notable => "notable",
            Severity::Safe => "safe",
        }
    }
}
