//! The messages of protocol 6.11, less the fields that the runtime has no use for.

use std::collections::BTreeMap;

/// Declares messages, each field as `number name: Type [its kind for prost]`.
macro_rules! messages {
    ($($name:ident { $($tag:tt $field:ident: $ty:ty [$($kind:tt)*]),* $(,)? })*) => {$(
        #[derive(Clone, PartialEq, prost::Message)]
        pub struct $name {
            $(#[prost($($kind)*, tag = $tag)] pub $field: $ty),*
        }
    )*};
}

pub const SEVERITY_ERROR: i32 = 1;
pub const SEVERITY_WARNING: i32 = 2;

pub const NESTING_SINGLE: i32 = 1;
pub const NESTING_LIST: i32 = 2;
pub const NESTING_SET: i32 = 3;
pub const NESTING_MAP: i32 = 4;

pub const MARKDOWN: i32 = 1;

messages! {
    Empty {}
    Named { 1 name: String [string] }
    DynamicValue { 1 msgpack: Vec<u8> [bytes], 2 json: Vec<u8> [bytes] }
    RawState { 1 json: Vec<u8> [bytes], 2 flatmap: BTreeMap<String, String> [btree_map = "string, string"] }
    IdentityData { 1 data: Option<DynamicValue> [message] }
    ClientCapabilities { 2 write_only_attributes_allowed: bool [bool] }
    ServerCapabilities {
        1 plan_destroy: bool [bool],
        2 get_provider_schema_optional: bool [bool],
        3 move_resource_state: bool [bool],
    }
    Diagnostic {
        1 severity: i32 [int32],
        2 summary: String [string],
        3 detail: String [string],
        4 attribute: Option<AttributePath> [message],
    }
    AttributePath { 1 steps: Vec<PathStep> [message, repeated] }
    // Exactly one is set, which on the wire is the same as a `oneof`.
    PathStep {
        1 attribute: Option<String> [string, optional],
        2 key: Option<String> [string, optional],
        3 index: Option<i64> [int64, optional],
    }
}

messages! {
    Schema { 1 version: i64 [int64], 2 block: Option<Block> [message] }
    Block {
        2 attributes: Vec<Attribute> [message, repeated],
        3 block_types: Vec<NestedBlock> [message, repeated],
        4 description: String [string],
        5 description_kind: i32 [int32],
        6 deprecated: bool [bool],
        7 deprecation_message: String [string],
    }
    Attribute {
        1 name: String [string],
        2 ty: Vec<u8> [bytes],
        3 description: String [string],
        4 required: bool [bool],
        5 optional: bool [bool],
        6 computed: bool [bool],
        7 sensitive: bool [bool],
        8 description_kind: i32 [int32],
        9 deprecated: bool [bool],
        10 nested_type: Option<NestedType> [message],
        11 write_only: bool [bool],
        12 deprecation_message: String [string],
    }
    NestedBlock {
        1 name: String [string],
        2 block: Option<Block> [message],
        3 nesting: i32 [int32],
        4 min_items: i64 [int64],
        5 max_items: i64 [int64],
    }
    NestedType { 1 attributes: Vec<Attribute> [message, repeated], 3 nesting: i32 [int32] }
    IdentitySchema { 1 version: i64 [int64], 2 attributes: Vec<IdentityAttribute> [message, repeated] }
    IdentityAttribute {
        1 name: String [string],
        2 ty: Vec<u8> [bytes],
        3 required_for_import: bool [bool],
        4 optional_for_import: bool [bool],
        5 description: String [string],
    }
}

messages! {
    MetadataResponse {
        1 capabilities: Option<ServerCapabilities> [message],
        2 diagnostics: Vec<Diagnostic> [message, repeated],
        3 data_sources: Vec<Named> [message, repeated],
        4 resources: Vec<Named> [message, repeated],
        6 ephemeral_resources: Vec<Named> [message, repeated],
    }
    SchemaResponse {
        1 provider: Option<Schema> [message],
        2 resources: BTreeMap<String, Schema> [btree_map = "string, message"],
        3 data_sources: BTreeMap<String, Schema> [btree_map = "string, message"],
        4 diagnostics: Vec<Diagnostic> [message, repeated],
        5 provider_meta: Option<Schema> [message],
        6 capabilities: Option<ServerCapabilities> [message],
        8 ephemeral_resources: BTreeMap<String, Schema> [btree_map = "string, message"],
    }
    IdentitySchemasResponse {
        1 schemas: BTreeMap<String, IdentitySchema> [btree_map = "string, message"],
        2 diagnostics: Vec<Diagnostic> [message, repeated],
    }
    ValidateProviderRequest { 1 config: Option<DynamicValue> [message] }
    ValidateProviderResponse { 2 diagnostics: Vec<Diagnostic> [message, repeated] }
    ConfigureRequest { 2 config: Option<DynamicValue> [message] }
    ValidateResourceRequest {
        1 type_name: String [string],
        2 config: Option<DynamicValue> [message],
        3 capabilities: Option<ClientCapabilities> [message],
    }
    // Validates a data source, and validates or opens an ephemeral resource.
    ConfigRequest { 1 type_name: String [string], 2 config: Option<DynamicValue> [message] }
    ReadDataSourceRequest {
        1 type_name: String [string],
        2 config: Option<DynamicValue> [message],
        3 provider_meta: Option<DynamicValue> [message],
    }
    DiagnosticsResponse { 1 diagnostics: Vec<Diagnostic> [message, repeated] }
    StateResponse { 1 state: Option<DynamicValue> [message], 2 diagnostics: Vec<Diagnostic> [message, repeated] }
    OpenResponse { 1 diagnostics: Vec<Diagnostic> [message, repeated], 3 result: Option<DynamicValue> [message] }
    CallFunctionResponse { 2 error: Option<FunctionError> [message] }
    FunctionError { 1 text: String [string] }
}

messages! {
    UpgradeRequest { 1 type_name: String [string], 2 version: i64 [int64], 3 stored: Option<RawState> [message] }
    UpgradeIdentityResponse {
        1 identity: Option<IdentityData> [message],
        2 diagnostics: Vec<Diagnostic> [message, repeated],
    }
    ReadRequest {
        1 type_name: String [string],
        2 state: Option<DynamicValue> [message],
        3 private: Vec<u8> [bytes],
        4 provider_meta: Option<DynamicValue> [message],
        6 identity: Option<IdentityData> [message],
    }
    ReadResponse {
        1 state: Option<DynamicValue> [message],
        2 diagnostics: Vec<Diagnostic> [message, repeated],
        3 private: Vec<u8> [bytes],
        5 identity: Option<IdentityData> [message],
    }
    PlanRequest {
        1 type_name: String [string],
        2 prior: Option<DynamicValue> [message],
        3 proposed: Option<DynamicValue> [message],
        4 config: Option<DynamicValue> [message],
        5 private: Vec<u8> [bytes],
        8 identity: Option<IdentityData> [message],
    }
    PlanResponse {
        1 planned: Option<DynamicValue> [message],
        2 requires_replace: Vec<AttributePath> [message, repeated],
        3 private: Vec<u8> [bytes],
        4 diagnostics: Vec<Diagnostic> [message, repeated],
        5 legacy_type_system: bool [bool],
        7 identity: Option<IdentityData> [message],
    }
    ApplyRequest {
        1 type_name: String [string],
        2 prior: Option<DynamicValue> [message],
        3 planned: Option<DynamicValue> [message],
        4 config: Option<DynamicValue> [message],
        5 private: Vec<u8> [bytes],
        6 provider_meta: Option<DynamicValue> [message],
        7 identity: Option<IdentityData> [message],
    }
    // Without `legacy_type_system`, so that the CLI checks every apply against its plan.
    ApplyResponse {
        1 state: Option<DynamicValue> [message],
        2 private: Vec<u8> [bytes],
        3 diagnostics: Vec<Diagnostic> [message, repeated],
        5 identity: Option<IdentityData> [message],
    }
    ImportRequest { 1 type_name: String [string], 2 id: String [string], 4 identity: Option<IdentityData> [message] }
    ImportResponse {
        1 imported: Vec<Imported> [message, repeated],
        2 diagnostics: Vec<Diagnostic> [message, repeated],
    }
    Imported {
        1 type_name: String [string],
        2 state: Option<DynamicValue> [message],
        3 private: Vec<u8> [bytes],
        4 identity: Option<IdentityData> [message],
    }
    MoveRequest {
        2 source_type_name: String [string],
        3 source_version: i64 [int64],
        4 source_state: Option<RawState> [message],
        5 type_name: String [string],
        6 private: Vec<u8> [bytes],
    }
    MoveResponse {
        1 state: Option<DynamicValue> [message],
        2 diagnostics: Vec<Diagnostic> [message, repeated],
        3 private: Vec<u8> [bytes],
        4 identity: Option<IdentityData> [message],
    }
}

/// A response that can stand for a failed call.
pub trait Response: prost::Message + Default + 'static {
    fn failure(diagnostic: Diagnostic) -> Self;
}

macro_rules! responses {
    ($($name:ident),*) => {$(
        impl Response for $name {
            fn failure(diagnostic: Diagnostic) -> Self {
                let mut response = Self::default();
                response.diagnostics.push(diagnostic);
                response
            }
        }
    )*};
}

responses!(MetadataResponse, SchemaResponse, IdentitySchemasResponse, ValidateProviderResponse, DiagnosticsResponse);
responses!(StateResponse, OpenResponse, UpgradeIdentityResponse, ReadResponse, PlanResponse, ApplyResponse);
responses!(ImportResponse, MoveResponse);
