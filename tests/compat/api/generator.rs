//! Every public path of `specform` 0.1.0, then a use of each item. It only has to compile.

mod paths {
    mod root {
        use specform::{
            BANNER, Files, build, cli, constructs, counted, diff, docs, emit, example, failure, import, init,
            libraries, lifecycle_test, load, lower, mock, model, module, naming, output, package, problem, project,
            reference, report, spec, syntax, template, workspace,
        };
    }
    mod build {
        use specform::build::{Options, cli_config, providers, seed_lock, write_cli_config};
    }
    mod cli {
        use specform::cli::main;
    }
    mod constructs {
        use specform::constructs::{Break, breaking_changes, files};
    }
    mod diff {
        use specform::diff::{
            Bump, Changes, Finding, ProviderChanges, Rule, Severity, compare, json, markdown, revision, text,
        };
    }
    mod docs {
        use specform::docs::{joined, markdown, provider, timeout};
    }
    mod emit {
        use specform::emit::{provider, runtime_features, rust_file};
    }
    mod example {
        use specform::example::{
            LABEL, Parent, collected, is_updatable, minimal, other_than, parent, provider_block, scalar, updated, value,
        };
    }
    mod failure {
        use specform::failure::{Context, Failure};
    }
    mod import {
        use specform::import::{Description, Gap, NewFile, Offer, Plan, Request};
    }
    mod init {
        use specform::init::project;
    }
    mod libraries {
        use specform::libraries::{COPY_PREFIX, Libraries};
    }
    mod lifecycle_test {
        use specform::lifecycle_test::{Outcome, Suite, Target, find_cli};
    }
    mod load {
        use specform::load::{Loaded, SPEC_LIMIT, Sources, folders, is_provider_name, slashed, yaml};
    }
    mod lower {
        use specform::lower::{MAX_FIELDS, provider};
    }
    mod mock {
        use specform::mock::{Exchange, Fault, Gap, Mock, Options, Record, gaps, json, record_type};
    }
    mod model {
        use specform::model::{
            Action, ApiPath, ApiStep, Auth, BodyFormat, Call, Carried, Change, Checks, Derived, Diff, Endpoint,
            Equivalence, Expr, Field, File, Format, Function, Group, Hook, Json, Kind, Lifecycle, Method, Mode, Object,
            Operator, Owner, Pages, Part, PathIndex, Place, Program, Project, Provider, Ref, Resource, Retry, Returned,
            Rule, RuleKind, Scheme, Send, SendAs, Space, States, Step, Style, Sweep, Template, Type, Upgrade, Waiter,
            Wire, Within, Zero,
        };
    }
    mod module {
        use specform::module::{Module, configuration_files};
    }
    mod naming {
        use specform::naming::{api_key, constant, ident, is_snake_case, module, type_name};
    }
    mod output {
        use specform::output::{Difference, compare, replace, take_turn, write};
    }
    mod package {
        use specform::package::{Platform, Release, write_cli_config};
    }
    mod problem {
        use specform::problem::{Problem, Site, suggest};
    }
    mod project {
        use specform::project::{check, files, workspace_manifest};
    }
    mod reference {
        use specform::reference::{FileKind, editor_schema, manual};
    }
    mod report {
        use specform::report::Report;
    }
    mod spec {
        use specform::spec::{
            AUTH_SCHEMES, ApiPaths, BodyFormat, Case, Clear, Direction, Endpoint, Equivalence, FORMAT, Field, File,
            Folder, Format, Hooks, Immutable, IndexMap, Json, LetterCase, Lifecycle, Lock, Pages, Place, Provider,
            Resource, Retry, Returned, Role, Rule, SHORTHANDS, Send, SendAs, SharedSteps, SharedType, States, Step,
            Style, Sweep, Upgrade, Waiter, WriteOnly, Zero,
        };
    }
    mod syntax {
        use specform::syntax::{
            ApiPath, ApiStep, Collection, Expr, Function, MAX_NESTING, Operator, Part, Ref, Space, Template, TypeName,
        };
    }
    mod template {
        use specform::template::{environment, render};
    }
    mod workspace {
        use specform::workspace::{Workspace, select};
    }
    mod diff_revision {
        use specform::diff::revision::read;
    }
    mod docs_markdown {
        use specform::docs::markdown::{blocks, code, fenced, line};
    }
    mod load_yaml {
        use specform::load::yaml::{Error, MEGABYTE, Outline, decode, parse, read};
    }
    mod mock_json {
        use specform::mock::json::{get, get_mut, has, merge, put, take, text, wrapped};
    }
}

mod build_functions {
    fn cli_config<'a>(overrides: impl IntoIterator<Item = (&'a str, &'a std::path::Path)>) -> String {
        specform::build::cli_config(overrides)
    }
    fn providers(
        workspace: &specform::workspace::Workspace,
        names: &[&str],
        options: &specform::build::Options,
        destination: &std::path::Path,
    ) -> Result<Vec<std::path::PathBuf>, specform::failure::Failure> {
        specform::build::providers(workspace, names, options, destination)
    }
    fn seed_lock(workspace: &specform::workspace::Workspace) -> Result<(), specform::failure::Failure> {
        specform::build::seed_lock(workspace)
    }
    fn write_cli_config(
        providers: &[specform::model::Provider],
        folder: &std::path::Path,
    ) -> Result<std::path::PathBuf, specform::failure::Failure> {
        specform::build::write_cli_config(providers, folder)
    }
}

mod build_options {
    fn literal(
        debug: bool,
        target: Option<String>,
        target_dir: Option<std::path::PathBuf>,
        quiet: bool,
    ) -> specform::build::Options {
        specform::build::Options { debug, target, target_dir, quiet }
    }
    fn has_traits(
        it: Box<specform::build::Options>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod cli_functions {
    fn main(embedded: &'static include_dir::Dir<'static>) -> std::process::ExitCode {
        specform::cli::main(embedded)
    }
}

mod constructs_break {
    fn literal(name: String, message: String, file: String) -> specform::constructs::Break {
        specform::constructs::Break { name, message, file }
    }
    fn has_traits(
        it: Box<specform::constructs::Break>,
    ) -> Box<impl ?Sized + Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod constructs_functions {
    fn breaking_changes(
        old: &specform::model::Provider,
        new: &specform::model::Provider,
    ) -> Vec<specform::constructs::Break> {
        specform::constructs::breaking_changes(old, new)
    }
    fn files(provider: &specform::model::Provider) -> specform::Files {
        specform::constructs::files(provider)
    }
}

mod diff_bump {
    fn has_variants(it: &specform::diff::Bump) {
        match it {
            specform::diff::Bump::Patch => {}
            specform::diff::Bump::Minor => {}
            specform::diff::Bump::Major => {}
        }
    }
    fn of(finding: &specform::diff::Finding) -> specform::diff::Bump {
        specform::diff::Bump::of(finding)
    }
    fn name(it: specform::diff::Bump) -> &'static str {
        specform::diff::Bump::name(it)
    }
    fn has_traits(
        it: Box<specform::diff::Bump>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod diff_changes {
    fn literal(revision: String, providers: Vec<specform::diff::ProviderChanges>) -> specform::diff::Changes {
        specform::diff::Changes { revision, providers }
    }
    fn unacknowledged(it: &specform::diff::Changes) -> usize {
        specform::diff::Changes::unacknowledged(it)
    }
    fn has_traits(it: Box<specform::diff::Changes>) -> Box<impl ?Sized + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod diff_finding {
    fn literal(
        severity: specform::diff::Severity,
        rule: specform::diff::Rule,
        name: String,
        message: String,
        file: String,
        places: Vec<String>,
        acknowledged: bool,
    ) -> specform::diff::Finding {
        specform::diff::Finding { severity, rule, name, message, file, places, acknowledged }
    }
    fn has_traits(it: Box<specform::diff::Finding>) -> Box<impl ?Sized + Clone + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod diff_functions {
    fn compare(
        revision: &str,
        old_sources: &specform::load::Sources,
        new_sources: &specform::load::Sources,
    ) -> Result<specform::diff::Changes, specform::failure::Failure> {
        specform::diff::compare(revision, old_sources, new_sources)
    }
    fn json(changes: &specform::diff::Changes) -> String {
        specform::diff::json(changes)
    }
    fn markdown(changes: &specform::diff::Changes) -> String {
        specform::diff::markdown(changes)
    }
    fn text(changes: &specform::diff::Changes) -> String {
        specform::diff::text(changes)
    }
}

mod diff_provider_changes {
    fn literal(
        name: String,
        old_version: Option<String>,
        new_version: Option<String>,
        findings: Vec<specform::diff::Finding>,
        unmatched: Vec<String>,
    ) -> specform::diff::ProviderChanges {
        specform::diff::ProviderChanges { name, old_version, new_version, findings, unmatched }
    }
    fn unacknowledged<'it>(
        it: &'it specform::diff::ProviderChanges,
    ) -> impl Iterator<Item = &'it specform::diff::Finding> {
        specform::diff::ProviderChanges::unacknowledged(it)
    }
    fn bump(it: &specform::diff::ProviderChanges) -> Option<specform::diff::Bump> {
        specform::diff::ProviderChanges::bump(it)
    }
    fn suggested_version(it: &specform::diff::ProviderChanges) -> Option<String> {
        specform::diff::ProviderChanges::suggested_version(it)
    }
    fn has_traits(it: Box<specform::diff::ProviderChanges>) -> Box<impl ?Sized + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod diff_revision_functions {
    fn read(root: &std::path::Path, revision: &str) -> Result<specform::load::Sources, specform::failure::Failure> {
        specform::diff::revision::read(root, revision)
    }
}

mod diff_rule {
    fn has_variants(it: &specform::diff::Rule) {
        match it {
            specform::diff::Rule::ProviderAdded => {}
            specform::diff::Rule::ProviderRemoved => {}
            specform::diff::Rule::SourceChanged => {}
            specform::diff::Rule::StyleChanged => {}
            specform::diff::Rule::AuthRemoved => {}
            specform::diff::Rule::ConnectionChanged => {}
            specform::diff::Rule::HookChanged => {}
            specform::diff::Rule::ResourceAdded => {}
            specform::diff::Rule::ResourceRemoved => {}
            specform::diff::Rule::ResourceRenamed => {}
            specform::diff::Rule::IdChanged => {}
            specform::diff::Rule::IdentityChanged => {}
            specform::diff::Rule::ImportChanged => {}
            specform::diff::Rule::ImportAdded => {}
            specform::diff::Rule::ReadChanged => {}
            specform::diff::Rule::UpdateChanged => {}
            specform::diff::Rule::StepsChanged => {}
            specform::diff::Rule::TimeoutChanged => {}
            specform::diff::Rule::FieldAdded => {}
            specform::diff::Rule::RequiredFieldAdded => {}
            specform::diff::Rule::NewDefault => {}
            specform::diff::Rule::NewDefaultReplaces => {}
            specform::diff::Rule::FieldRemoved => {}
            specform::diff::Rule::FieldRenamed => {}
            specform::diff::Rule::FieldRetyped => {}
            specform::diff::Rule::MadeRequired => {}
            specform::diff::Rule::MadeOptional => {}
            specform::diff::Rule::MadeOutput => {}
            specform::diff::Rule::MadeComputed => {}
            specform::diff::Rule::ApiDefaultLost => {}
            specform::diff::Rule::DefaultAdded => {}
            specform::diff::Rule::DefaultChanged => {}
            specform::diff::Rule::DefaultRemoved => {}
            specform::diff::Rule::VariableAdded => {}
            specform::diff::Rule::VariableRemoved => {}
            specform::diff::Rule::MadeImmutable => {}
            specform::diff::Rule::MadeMutable => {}
            specform::diff::Rule::SensitivityChanged => {}
            specform::diff::Rule::WriteOnlyChanged => {}
            specform::diff::Rule::Deprecated => {}
            specform::diff::Rule::Reworded => {}
            specform::diff::Rule::BoundTightened => {}
            specform::diff::Rule::ItemsTightened => {}
            specform::diff::Rule::PatternTightened => {}
            specform::diff::Rule::EnumTightened => {}
            specform::diff::Rule::CheckLoosened => {}
            specform::diff::Rule::RuleAdded => {}
            specform::diff::Rule::RuleRemoved => {}
            specform::diff::Rule::EquivalenceRemoved => {}
            specform::diff::Rule::EquivalenceAdded => {}
            specform::diff::Rule::PlanChanged => {}
            specform::diff::Rule::NotReadBack => {}
            specform::diff::Rule::NowReadBack => {}
            specform::diff::Rule::WireChanged => {}
            specform::diff::Rule::EncodingChanged => {}
            specform::diff::Rule::StateNotUpgraded => {}
            specform::diff::Rule::StateUpgraded => {}
            specform::diff::Rule::UpgradeDropped => {}
            specform::diff::Rule::ConstructsChanged => {}
        }
    }
    const ALL: &[specform::diff::Rule] = <specform::diff::Rule>::ALL;
    fn name(it: specform::diff::Rule) -> String {
        specform::diff::Rule::name(it)
    }
    fn has_traits(
        it: Box<specform::diff::Rule>,
    ) -> Box<
        impl ?Sized + Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug + std::hash::Hash,
    > {
        it
    }
}

mod diff_severity {
    fn has_variants(it: &specform::diff::Severity) {
        match it {
            specform::diff::Severity::Breaking => {}
            specform::diff::Severity::Notable => {}
            specform::diff::Severity::Safe => {}
        }
    }
    fn name(it: specform::diff::Severity) -> &'static str {
        specform::diff::Severity::name(it)
    }
    fn has_traits(
        it: Box<specform::diff::Severity>,
    ) -> Box<
        impl ?Sized + Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug + std::hash::Hash,
    > {
        it
    }
}

mod docs_functions {
    fn joined(items: &[String], conjunction: &str) -> String {
        specform::docs::joined(items, conjunction)
    }
    fn provider(provider: &specform::model::Provider) -> specform::Files {
        specform::docs::provider(provider)
    }
    fn timeout(resource: &specform::model::Resource, phase: &str) -> std::time::Duration {
        specform::docs::timeout(resource, phase)
    }
}

mod docs_markdown_functions {
    fn blocks(text: &str) -> String {
        specform::docs::markdown::blocks(text)
    }
    fn code(value: impl std::fmt::Display) -> String {
        specform::docs::markdown::code(value)
    }
    fn fenced(language: &str, text: &str) -> String {
        specform::docs::markdown::fenced(language, text)
    }
    fn line(text: &str) -> String {
        specform::docs::markdown::line(text)
    }
}

mod emit_functions {
    fn provider(provider: &specform::model::Provider) -> specform::Files {
        specform::emit::provider(provider)
    }
    fn runtime_features(provider: &specform::model::Provider) -> Vec<&'static str> {
        specform::emit::runtime_features(provider)
    }
    fn rust_file(tokens: proc_macro2::TokenStream) -> String {
        specform::emit::rust_file(tokens)
    }
}

mod example_functions {
    const LABEL: &str = specform::example::LABEL;
    fn collected<'a>(
        provider: &'a specform::model::Provider,
        source: &specform::model::Resource,
    ) -> Option<&'a specform::model::Resource> {
        specform::example::collected(provider, source)
    }
    fn is_updatable(field: &specform::model::Field) -> bool {
        specform::example::is_updatable(field)
    }
    fn minimal(provider: &specform::model::Provider, resource: &specform::model::Resource) -> String {
        specform::example::minimal(provider, resource)
    }
    fn other_than(field: &specform::model::Field, present: &serde_json::Value) -> Option<serde_json::Value> {
        specform::example::other_than(field, present)
    }
    fn parent<'a>(
        provider: &'a specform::model::Provider,
        child: &'a specform::model::Resource,
    ) -> Option<specform::example::Parent<'a>> {
        specform::example::parent(provider, child)
    }
    fn provider_block(provider: &specform::model::Provider, settings: &serde_json::Value) -> String {
        specform::example::provider_block(provider, settings)
    }
    fn scalar(field: &specform::model::Field, variant: usize) -> serde_json::Value {
        specform::example::scalar(field, variant)
    }
    fn updated(provider: &specform::model::Provider, resource: &specform::model::Resource) -> Option<String> {
        specform::example::updated(provider, resource)
    }
    fn value(field: &specform::model::Field, variant: usize) -> serde_json::Value {
        specform::example::value(field, variant)
    }
}

mod example_parent {
    fn literal<'a>(
        resource: &'a specform::model::Resource,
        shared: Vec<(&'a str, &'a str)>,
        segments: usize,
    ) -> specform::example::Parent<'a> {
        specform::example::Parent { resource, shared, segments }
    }
    fn has_traits<'a>(it: Box<specform::example::Parent<'a>>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod failure_context {
    fn cannot<It: specform::failure::Context<T>, T>(
        it: It,
        verb: &str,
        path: impl AsRef<std::path::Path>,
    ) -> Result<T, specform::failure::Failure> {
        <It as specform::failure::Context<T>>::cannot(it, verb, path)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl<T> specform::failure::Context<T> for Own {
        fn cannot(self, _: &str, _: impl AsRef<std::path::Path>) -> Result<T, specform::failure::Failure> {
            unimplemented!()
        }
    }
    fn has_traits<T, E: std::fmt::Display>(it: Box<Result<T, E>>) -> Box<impl ?Sized + specform::failure::Context<T>> {
        it
    }
}

mod failure_failure {
    fn has_variants(it: &specform::failure::Failure) {
        match it {
            specform::failure::Failure::Specs(member0) => {
                let _: &specform::report::Report = member0;
            }
            specform::failure::Failure::Finding(member0) => {
                let _: &String = member0;
            }
            specform::failure::Failure::Usage(member0) => {
                let _: &String = member0;
            }
        }
    }
    fn finding(message: impl std::fmt::Display) -> specform::failure::Failure {
        specform::failure::Failure::finding(message)
    }
    fn usage(message: impl std::fmt::Display) -> specform::failure::Failure {
        specform::failure::Failure::usage(message)
    }
    fn has_traits(
        it: Box<specform::failure::Failure>,
    ) -> Box<
        impl ?Sized + From<specform::report::Report> + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display,
    > {
        it
    }
}

mod files {
    fn is(it: Box<specform::Files>) -> Box<std::collections::BTreeMap<String, String>> {
        it
    }
}

mod import_description {
    fn read(path: &std::path::Path) -> Result<specform::import::Description, specform::failure::Failure> {
        specform::import::Description::read(path)
    }
    fn offers(it: &specform::import::Description) -> (Vec<specform::import::Offer>, Vec<String>) {
        specform::import::Description::offers(it)
    }
    fn draft(
        it: &specform::import::Description,
        request: &specform::import::Request<'_>,
        project: &specform::load::Sources,
    ) -> Result<specform::import::Plan, specform::failure::Failure> {
        specform::import::Description::draft(it, request, project)
    }
    fn gaps(
        it: &specform::import::Description,
        provider: &specform::model::Provider,
        names: &[String],
    ) -> Result<Vec<specform::import::Gap>, specform::failure::Failure> {
        specform::import::Description::gaps(it, provider, names)
    }
    fn has_traits(it: Box<specform::import::Description>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod import_gap {
    fn has_variants(it: &specform::import::Gap) {
        match it {
            specform::import::Gap::NoSpec { name } => {
                let _: &String = name;
            }
            specform::import::Gap::Fields { file, paths } => {
                let _: &String = file;
                let _: &Vec<String> = paths;
            }
        }
    }
    fn has_traits(it: Box<specform::import::Gap>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod import_new_file {
    fn literal(path: String, text: String, amended: bool, notes: Vec<String>) -> specform::import::NewFile {
        specform::import::NewFile { path, text, amended, notes }
    }
    fn has_traits(it: Box<specform::import::NewFile>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod import_offer {
    fn literal(name: String, is_data_source: bool, path: String, calls: Vec<&'static str>) -> specform::import::Offer {
        specform::import::Offer { name, is_data_source, path, calls }
    }
    fn has_traits(it: Box<specform::import::Offer>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod import_plan {
    fn literal(
        files: Vec<specform::import::NewFile>,
        resources: usize,
        data_sources: usize,
        kept: Vec<String>,
        remarks: Vec<String>,
        undrafted: usize,
    ) -> specform::import::Plan {
        specform::import::Plan { files, resources, data_sources, kept, remarks, undrafted }
    }
    fn has_traits(it: Box<specform::import::Plan>) -> Box<impl ?Sized + Default + Send + Sync> {
        it
    }
}

mod import_request {
    fn literal<'a>(provider: &'a str, names: &'a [String], descriptions: bool) -> specform::import::Request<'a> {
        specform::import::Request { provider, names, descriptions }
    }
    fn has_traits<'a>(it: Box<specform::import::Request<'a>>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod init_functions {
    fn project(root: &std::path::Path) -> Result<Vec<String>, specform::failure::Failure> {
        specform::init::project(root)
    }
}

mod libraries_functions {
    const COPY_PREFIX: &str = specform::libraries::COPY_PREFIX;
}

mod libraries_libraries {
    fn has_variants(it: &specform::libraries::Libraries) {
        match it {
            specform::libraries::Libraries::InProject => {}
            specform::libraries::Libraries::Checkout(member0) => {
                let _: &std::path::PathBuf = member0;
            }
            specform::libraries::Libraries::Embedded(member0) => {
                let _: &&'static include_dir::Dir<'static> = member0;
            }
        }
    }
    fn find(
        root: &std::path::Path,
        embedded: &'static include_dir::Dir<'static>,
    ) -> Result<specform::libraries::Libraries, specform::failure::Failure> {
        specform::libraries::Libraries::find(root, embedded)
    }
    fn prefix(it: &specform::libraries::Libraries) -> String {
        specform::libraries::Libraries::prefix(it)
    }
    fn lock(
        it: &specform::libraries::Libraries,
        root: &std::path::Path,
    ) -> Result<Vec<u8>, specform::failure::Failure> {
        specform::libraries::Libraries::lock(it, root)
    }
    fn copy(it: &specform::libraries::Libraries, library: &str) -> specform::Files {
        specform::libraries::Libraries::copy(it, library)
    }
    fn has_traits(it: Box<specform::libraries::Libraries>) -> Box<impl ?Sized + Clone + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod lifecycle_test_functions {
    fn find_cli() -> Option<std::path::PathBuf> {
        specform::lifecycle_test::find_cli()
    }
}

mod lifecycle_test_outcome {
    fn has_variants(it: &specform::lifecycle_test::Outcome) {
        match it {
            specform::lifecycle_test::Outcome::Passed => {}
            specform::lifecycle_test::Outcome::Skipped(member0) => {
                let _: &String = member0;
            }
            specform::lifecycle_test::Outcome::Failed(member0) => {
                let _: &String = member0;
            }
        }
    }
    fn has_traits(it: Box<specform::lifecycle_test::Outcome>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_test_suite {
    fn literal<'a>(
        provider: &'a specform::model::Provider,
        cli: &'a std::path::Path,
        binaries: &'a std::path::Path,
        folder: std::path::PathBuf,
        target: &'a specform::lifecycle_test::Target,
    ) -> specform::lifecycle_test::Suite<'a> {
        specform::lifecycle_test::Suite { provider, cli, binaries, folder, target }
    }
    fn run(
        it: &specform::lifecycle_test::Suite<'_>,
        resource: &specform::model::Resource,
        progress: &mut dyn FnMut(&str),
    ) -> Result<specform::lifecycle_test::Outcome, specform::failure::Failure> {
        <specform::lifecycle_test::Suite<'_>>::run(it, resource, progress)
    }
    fn has_traits<'a>(it: Box<specform::lifecycle_test::Suite<'a>>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod lifecycle_test_target {
    fn has_variants(it: &specform::lifecycle_test::Target) {
        match it {
            specform::lifecycle_test::Target::Mock(member0) => {
                let _: &Vec<specform::mock::Fault> = member0;
            }
            specform::lifecycle_test::Target::Real(member0) => {
                let _: &Vec<u8> = member0;
            }
        }
    }
    fn has_traits(it: Box<specform::lifecycle_test::Target>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod load_functions {
    const SPEC_LIMIT: usize = specform::load::SPEC_LIMIT;
    fn folders(
        sources: &specform::load::Sources,
        strays: &mut Vec<specform::problem::Problem>,
    ) -> Vec<specform::load::Loaded> {
        specform::load::folders(sources, strays)
    }
    fn is_provider_name(name: &str) -> bool {
        specform::load::is_provider_name(name)
    }
    fn slashed(path: &std::path::Path, root: &std::path::Path) -> String {
        specform::load::slashed(path, root)
    }
}

mod load_loaded {
    fn literal(
        folder: specform::spec::Folder,
        problems: Vec<specform::problem::Problem>,
        lacks_shared_file: bool,
        lacks_resource: bool,
    ) -> specform::load::Loaded {
        specform::load::Loaded { folder, problems, lacks_shared_file, lacks_resource }
    }
    fn drop_follow_ons(
        it: &specform::load::Loaded,
        sources: &specform::load::Sources,
        problems: &mut Vec<specform::problem::Problem>,
    ) {
        specform::load::Loaded::drop_follow_ons(it, sources, problems)
    }
    fn has_traits(it: Box<specform::load::Loaded>) -> Box<impl ?Sized + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod load_sources {
    fn literal(files: std::collections::BTreeMap<String, Vec<u8>>) -> specform::load::Sources {
        specform::load::Sources { files }
    }
    fn read(root: &std::path::Path) -> Result<specform::load::Sources, specform::failure::Failure> {
        specform::load::Sources::read(root)
    }
    fn has_traits(
        it: Box<specform::load::Sources>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
    fn has_traits_2<P: Into<String>, B: Into<Vec<u8>>>(
        it: Box<specform::load::Sources>,
    ) -> Box<impl ?Sized + FromIterator<(P, B)>> {
        it
    }
}

mod load_yaml_error {
    fn literal(message: String, help: String, position: Option<(usize, usize)>) -> specform::load::yaml::Error {
        specform::load::yaml::Error { message, help, position }
    }
    fn has_traits(
        it: Box<specform::load::yaml::Error>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display> {
        it
    }
}

mod load_yaml_functions {
    const MEGABYTE: usize = specform::load::yaml::MEGABYTE;
    fn decode(bytes: &[u8], limit: usize) -> Result<std::borrow::Cow<'_, str>, specform::load::yaml::Error> {
        specform::load::yaml::decode(bytes, limit)
    }
    fn parse(text: &str) -> Result<serde_json::Value, specform::load::yaml::Error> {
        specform::load::yaml::parse(text)
    }
    fn read(bytes: &[u8], limit: usize) -> Result<serde_json::Value, specform::load::yaml::Error> {
        specform::load::yaml::read(bytes, limit)
    }
}

mod load_yaml_outline {
    fn of(text: &str, value: &serde_json::Value) -> specform::load::yaml::Outline {
        specform::load::yaml::Outline::of(text, value)
    }
    fn span(it: &specform::load::yaml::Outline, keys: &[String]) -> Option<std::ops::Range<usize>> {
        specform::load::yaml::Outline::span(it, keys)
    }
    fn spelling<'it>(it: &'it specform::load::yaml::Outline, keys: &[String]) -> Option<&'it str> {
        specform::load::yaml::Outline::spelling(it, keys)
    }
    fn depth(it: &specform::load::yaml::Outline, keys: &[String]) -> usize {
        specform::load::yaml::Outline::depth(it, keys)
    }
    fn has_traits(
        it: Box<specform::load::yaml::Outline>,
    ) -> Box<impl ?Sized + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod lower_functions {
    const MAX_FIELDS: usize = specform::lower::MAX_FIELDS;
    fn provider(
        folder: &specform::spec::Folder,
        problems: &mut Vec<specform::problem::Problem>,
    ) -> specform::model::Provider {
        specform::lower::provider(folder, problems)
    }
}

mod mock_exchange {
    fn literal(
        method: String,
        url: String,
        headers: std::collections::BTreeMap<String, String>,
        body: serde_json::Value,
        status: u16,
    ) -> specform::mock::Exchange {
        specform::mock::Exchange { method, url, headers, body, status }
    }
    fn has_traits(
        it: Box<specform::mock::Exchange>,
    ) -> Box<impl ?Sized + Clone + Send + Sync + serde::Serialize + std::fmt::Debug + std::fmt::Display> {
        it
    }
}

mod mock_fault {
    fn literal(
        method: Option<String>,
        path: Option<String>,
        skip: u32,
        times: u32,
        status: Option<u16>,
        message: String,
        retry_after: Option<u32>,
        applied: bool,
        delay_ms: u64,
        fail_operation: bool,
        ignore: bool,
    ) -> specform::mock::Fault {
        specform::mock::Fault {
            method,
            path,
            skip,
            times,
            status,
            message,
            retry_after,
            applied,
            delay_ms,
            fail_operation,
            ignore,
        }
    }
    fn has_traits(
        it: Box<specform::mock::Fault>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug + std::str::FromStr> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::mock::Fault>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::mock::Fault: Default,
    {
        it
    }
}

mod mock_functions {
    fn gaps(provider: &specform::model::Provider) -> Vec<specform::mock::Gap> {
        specform::mock::gaps(provider)
    }
    fn record_type(resource: &specform::model::Resource) -> String {
        specform::mock::record_type(resource)
    }
}

mod mock_gap {
    fn literal(resource: Option<String>, reason: String, escapes: bool) -> specform::mock::Gap {
        specform::mock::Gap { resource, reason, escapes }
    }
    fn has_traits(
        it: Box<specform::mock::Gap>,
    ) -> Box<impl ?Sized + Clone + Send + Sync + std::fmt::Debug + std::fmt::Display> {
        it
    }
}

mod mock_json_functions {
    fn get(json: &serde_json::Value, path: &specform::model::ApiPath) -> Option<serde_json::Value> {
        specform::mock::json::get(json, path)
    }
    fn get_mut<'a>(
        json: &'a mut serde_json::Value,
        path: &specform::model::ApiPath,
    ) -> Option<&'a mut serde_json::Value> {
        specform::mock::json::get_mut(json, path)
    }
    fn has(json: &serde_json::Value, path: &specform::model::ApiPath) -> bool {
        specform::mock::json::has(json, path)
    }
    fn merge(json: &mut serde_json::Value, patch: serde_json::Value) {
        specform::mock::json::merge(json, patch)
    }
    fn put(json: &mut serde_json::Value, path: &specform::model::ApiPath, value: serde_json::Value) {
        specform::mock::json::put(json, path, value)
    }
    fn take(json: &mut serde_json::Value, path: &specform::model::ApiPath) -> Option<serde_json::Value> {
        specform::mock::json::take(json, path)
    }
    fn text(value: &serde_json::Value) -> Option<String> {
        specform::mock::json::text(value)
    }
    fn wrapped(path: Option<&specform::model::ApiPath>, value: serde_json::Value) -> serde_json::Value {
        specform::mock::json::wrapped(path, value)
    }
}

mod mock_mock {
    fn start(
        provider: &specform::model::Provider,
        options: &specform::mock::Options,
    ) -> std::io::Result<specform::mock::Mock> {
        specform::mock::Mock::start(provider, options)
    }
    fn address(it: &specform::mock::Mock) -> std::net::SocketAddr {
        specform::mock::Mock::address(it)
    }
    fn settings<'it>(it: &'it specform::mock::Mock) -> &'it serde_json::Value {
        specform::mock::Mock::settings(it)
    }
    fn provider_block(it: &specform::mock::Mock) -> String {
        specform::mock::Mock::provider_block(it)
    }
    fn objects(it: &specform::mock::Mock) -> Vec<specform::mock::Record> {
        specform::mock::Mock::objects(it)
    }
    fn restore(it: &specform::mock::Mock, records: Vec<specform::mock::Record>) {
        specform::mock::Mock::restore(it, records)
    }
    fn alter(it: &specform::mock::Mock, number: u64, change: impl FnOnce(&mut serde_json::Value)) -> bool {
        specform::mock::Mock::alter(it, number, change)
    }
    fn remove(it: &specform::mock::Mock, number: u64) -> bool {
        specform::mock::Mock::remove(it, number)
    }
    fn deletes(it: &specform::mock::Mock, resource: &specform::model::Resource) -> bool {
        specform::mock::Mock::deletes(it, resource)
    }
    fn requests(it: &specform::mock::Mock) -> Vec<specform::mock::Exchange> {
        specform::mock::Mock::requests(it)
    }
    fn inject(it: &specform::mock::Mock, fault: specform::mock::Fault) {
        specform::mock::Mock::inject(it, fault)
    }
    fn clear_faults(it: &specform::mock::Mock) {
        specform::mock::Mock::clear_faults(it)
    }
    fn serve_forever(it: specform::mock::Mock) {
        specform::mock::Mock::serve_forever(it)
    }
    fn has_traits(it: Box<specform::mock::Mock>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod mock_options {
    fn literal(port: u16, polls: u32, store: Option<std::path::PathBuf>) -> specform::mock::Options {
        specform::mock::Options { port, polls, store }
    }
    fn has_traits(
        it: Box<specform::mock::Options>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod mock_record {
    fn has_members(it: &specform::mock::Record) {
        let _: &u64 = &it.number;
        let _: &String = &it.resource;
        let _: &String = &it.address;
        let _: &serde_json::Value = &it.object;
    }
    fn has_traits(
        it: Box<specform::mock::Record>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + serde::Serialize + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::mock::Record>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod model_action {
    fn has_variants(it: &specform::model::Action) {
        match it {
            specform::model::Action::Call(member0) => {
                let _: &Box<specform::model::Call> = member0;
            }
            specform::model::Action::Program(member0) => {
                let _: &specform::model::Program = member0;
            }
            specform::model::Action::Hook(member0) => {
                let _: &specform::model::Hook = member0;
            }
            specform::model::Action::Group(member0) => {
                let _: &specform::model::Group = member0;
            }
            specform::model::Action::Fail(member0) => {
                let _: &specform::model::Template = member0;
            }
            specform::model::Action::Warn(member0) => {
                let _: &specform::model::Template = member0;
            }
            specform::model::Action::Stop => {}
            specform::model::Action::Nothing => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Action>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_api_path {
    fn has_members(it: &specform::model::ApiPath) {
        let _: &Vec<specform::model::ApiStep> = &it.0;
    }
    fn key(name: &str) -> specform::model::ApiPath {
        specform::model::ApiPath::key(name)
    }
    fn parse(text: &str) -> Result<specform::model::ApiPath, String> {
        specform::model::ApiPath::parse(text)
    }
    fn is_empty(it: &specform::model::ApiPath) -> bool {
        specform::model::ApiPath::is_empty(it)
    }
    fn join(it: &specform::model::ApiPath, rest: &specform::model::ApiPath) -> specform::model::ApiPath {
        specform::model::ApiPath::join(it, rest)
    }
    fn has_traits(
        it: Box<specform::model::ApiPath>,
    ) -> Box<
        impl ?Sized
        + Clone
        + Default
        + Eq
        + Ord
        + PartialEq
        + PartialOrd
        + Send
        + Sync
        + std::fmt::Debug
        + std::fmt::Display,
    > {
        it
    }
}

mod model_api_step {
    fn has_variants(it: &specform::model::ApiStep) {
        match it {
            specform::model::ApiStep::Key(member0) => {
                let _: &String = member0;
            }
            specform::model::ApiStep::First => {}
            specform::model::ApiStep::Each => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::ApiStep>,
    ) -> Box<impl ?Sized + Clone + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_auth {
    fn has_members(it: &specform::model::Auth) {
        let _: &specform::model::Scheme = &it.scheme;
        let _: &Vec<(String, specform::model::Expr)> = &it.parameters;
    }
    fn has_traits(
        it: Box<specform::model::Auth>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_body_format {
    fn has_variants(it: &specform::model::BodyFormat) {
        match it {
            specform::model::BodyFormat::Json => {}
            specform::model::BodyFormat::Yaml => {}
            specform::model::BodyFormat::Text => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::BodyFormat>,
    ) -> Box<impl ?Sized + Clone + Copy + Default + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug>
    {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::model::BodyFormat>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod model_call {
    fn has_members(it: &specform::model::Call) {
        let _: &specform::model::Method = &it.method;
        let _: &String = &it.endpoint;
        let _: &specform::model::Template = &it.path;
        let _: &Vec<(String, specform::model::Expr)> = &it.query;
        let _: &specform::model::Send = &it.send;
        let _: &specform::model::ApiPath = &it.envelope;
        let _: &Vec<specform::model::ApiPath> = &it.omit;
        let _: &Vec<(specform::model::ApiPath, specform::model::Expr)> = &it.body;
        let _: &Option<String> = &it.mask;
        let _: &Option<specform::model::ApiPath> = &it.etag;
        let _: &Vec<(specform::model::ApiPath, specform::model::ApiPath)> = &it.counters;
        let _: &specform::model::BodyFormat = &it.format;
        let _: &Option<String> = &it.waiter;
        let _: &Option<specform::model::ApiPath> = &it.select;
        let _: &Option<specform::model::Pages> = &it.pages;
        let _: &Vec<(specform::model::ApiPath, specform::model::Expr)> = &it.matching;
        let _: &Option<std::time::Duration> = &it.cache;
        let _: &Vec<u16> = &it.ignore;
    }
    fn shape(it: &specform::model::Call) -> Vec<String> {
        specform::model::Call::shape(it)
    }
    fn has_traits(
        it: Box<specform::model::Call>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_carried {
    fn has_members(it: &specform::model::Carried) {
        let _: &String = &it.field;
        let _: &specform::model::ApiPath = &it.from;
        let _: &specform::model::ApiPath = &it.to;
        let _: &Option<serde_json::Value> = &it.cleared;
    }
    fn has_traits(
        it: Box<specform::model::Carried>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_change {
    fn has_variants(it: &specform::model::Change) {
        match it {
            specform::model::Change::Update => {}
            specform::model::Change::Replace => {}
            specform::model::Change::ReplaceOnPresence => {}
            specform::model::Change::ReplaceIf(member0) => {
                let _: &specform::model::Expr = member0;
            }
            specform::model::Change::Refuse => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Change>,
    ) -> Box<impl ?Sized + Clone + Default + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_checks {
    fn has_members(it: &specform::model::Checks) {
        let _: &Option<f64> = &it.min;
        let _: &Option<f64> = &it.max;
        let _: &Option<usize> = &it.min_length;
        let _: &Option<usize> = &it.max_length;
        let _: &Option<usize> = &it.min_items;
        let _: &Option<usize> = &it.max_items;
        let _: &Option<String> = &it.pattern;
        let _: &Option<String> = &it.key_pattern;
        let _: &Option<specform::model::Format> = &it.format;
        let _: &Option<specform::model::Hook> = &it.hook;
    }
    fn has_traits(
        it: Box<specform::model::Checks>,
    ) -> Box<impl ?Sized + Clone + Default + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_derived {
    fn has_variants(it: &specform::model::Derived) {
        match it {
            specform::model::Derived::Read(member0) => {
                let _: &specform::model::Expr = member0;
            }
            specform::model::Derived::Planned(member0) => {
                let _: &specform::model::Expr = member0;
            }
            specform::model::Derived::Combined(member0) => {
                let _: &String = member0;
            }
            specform::model::Derived::Unique(member0) => {
                let _: &String = member0;
            }
            specform::model::Derived::Revision => {}
            specform::model::Derived::ProviderVersion => {}
            specform::model::Derived::Operation => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Derived>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_diff {
    fn has_members(it: &specform::model::Diff) {
        let _: &Vec<specform::model::Equivalence> = &it.equivalent;
        let _: &Vec<(String, String)> = &it.aliases;
        let _: &Option<serde_json::Value> = &it.unset_equals;
        let _: &Option<specform::model::Hook> = &it.hook;
        let _: &bool = &it.unset_is_zero;
        let _: &bool = &it.normalized;
        let _: &Option<specform::model::Expr> = &it.normalized_if;
        let _: &Option<specform::model::Expr> = &it.ignore_if;
        let _: &bool = &it.unordered;
        let _: &Option<String> = &it.key;
        let _: &bool = &it.own_entries;
        let _: &Vec<String> = &it.server_entries;
        let _: &Option<specform::model::Expr> = &it.keep_if;
        let _: &Option<String> = &it.keep_warning;
        let _: &Option<specform::model::Expr> = &it.reset_if;
        let _: &Option<specform::model::Expr> = &it.read_if;
        let _: &bool = &it.volatile;
        let _: &Option<specform::model::Expr> = &it.changes_if;
    }
    fn has_traits(
        it: Box<specform::model::Diff>,
    ) -> Box<impl ?Sized + Clone + Default + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_endpoint {
    fn has_members(it: &specform::model::Endpoint) {
        let _: &String = &it.name;
        let _: &Option<specform::model::Template> = &it.url;
        let _: &Option<String> = &it.setting;
        let _: &bool = &it.store;
    }
    fn has_traits(
        it: Box<specform::model::Endpoint>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_equivalence {
    fn has_variants(it: &specform::model::Equivalence) {
        match it {
            specform::model::Equivalence::Case => {}
            specform::model::Equivalence::Whitespace => {}
            specform::model::Equivalence::Link => {}
            specform::model::Equivalence::Version => {}
            specform::model::Equivalence::Duration => {}
            specform::model::Equivalence::Json => {}
            specform::model::Equivalence::Timestamp => {}
            specform::model::Equivalence::TimeOfDay => {}
            specform::model::Equivalence::CidrSize => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Equivalence>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::model::Equivalence>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod model_expr {
    fn has_variants(it: &specform::model::Expr) {
        match it {
            specform::model::Expr::Literal(member0) => {
                let _: &serde_json::Value = member0;
            }
            specform::model::Expr::Ref(member0) => {
                let _: &specform::model::Ref = member0;
            }
            specform::model::Expr::Text(member0) => {
                let _: &specform::model::Template = member0;
            }
            specform::model::Expr::List(member0) => {
                let _: &Vec<specform::model::Expr> = member0;
            }
            specform::model::Expr::Object(member0) => {
                let _: &Vec<(String, specform::model::Expr)> = member0;
            }
            specform::model::Expr::Not(member0) => {
                let _: &Box<specform::model::Expr> = member0;
            }
            specform::model::Expr::Binary(member0, member1, member2) => {
                let _: &Box<specform::model::Expr> = member0;
                let _: &specform::model::Operator = member1;
                let _: &Box<specform::model::Expr> = member2;
            }
            specform::model::Expr::Call(member0, member1) => {
                let _: &specform::model::Function = member0;
                let _: &Vec<specform::model::Expr> = member1;
            }
            specform::model::Expr::When(member0, member1) => {
                let _: &Box<specform::model::Expr> = member0;
                let _: &Box<specform::model::Expr> = member1;
            }
            _ => {}
        }
    }
    fn field(path: &str) -> specform::model::Expr {
        specform::model::Expr::field(path)
    }
    fn binary(
        it: specform::model::Expr,
        operator: specform::model::Operator,
        right: specform::model::Expr,
    ) -> specform::model::Expr {
        specform::model::Expr::binary(it, operator, right)
    }
    fn children<'it>(it: &'it specform::model::Expr) -> Vec<&'it specform::model::Expr> {
        specform::model::Expr::children(it)
    }
    fn children_mut<'it>(it: &'it mut specform::model::Expr) -> Vec<&'it mut specform::model::Expr> {
        specform::model::Expr::children_mut(it)
    }
    fn any(it: &specform::model::Expr, test: &dyn Fn(&specform::model::Expr) -> bool) -> bool {
        specform::model::Expr::any(it, test)
    }
    fn refs<'it>(it: &'it specform::model::Expr) -> Vec<&'it specform::model::Ref> {
        specform::model::Expr::refs(it)
    }
    fn refs_mut<'it>(it: &'it mut specform::model::Expr) -> Vec<&'it mut specform::model::Ref> {
        specform::model::Expr::refs_mut(it)
    }
    fn needs_plan(it: &specform::model::Expr) -> bool {
        specform::model::Expr::needs_plan(it)
    }
    fn parse(text: &str) -> Result<specform::model::Expr, String> {
        specform::model::Expr::parse(text)
    }
    fn has_traits(
        it: Box<specform::model::Expr>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display> {
        it
    }
}

mod model_field {
    fn has_members(it: &specform::model::Field) {
        let _: &String = &it.name;
        let _: &String = &it.description;
        let _: &specform::model::Type = &it.ty;
        let _: &specform::model::Mode = &it.mode;
        let _: &bool = &it.sensitive;
        let _: &Option<String> = &it.write_only;
        let _: &Option<String> = &it.deprecated;
        let _: &bool = &it.single_block;
        let _: &Option<serde_json::Value> = &it.default;
        let _: &Option<specform::model::Expr> = &it.default_from;
        let _: &Vec<String> = &it.env;
        let _: &Option<specform::model::Derived> = &it.derived;
        let _: &specform::model::Change = &it.change;
        let _: &specform::model::Checks = &it.checks;
        let _: &specform::model::Wire = &it.wire;
        let _: &specform::model::Diff = &it.diff;
        let _: &specform::problem::Site = &it.site;
    }
    fn in_path(it: &specform::model::Field, text: String) -> String {
        specform::model::Field::in_path(it, text)
    }
    fn is_settable(it: &specform::model::Field) -> bool {
        specform::model::Field::is_settable(it)
    }
    fn is_read(it: &specform::model::Field) -> bool {
        specform::model::Field::is_read(it)
    }
    fn merges_in(it: &specform::model::Field, sibling: &specform::model::Field) -> bool {
        specform::model::Field::merges_in(it, sibling)
    }
    fn needs_hook(it: &specform::model::Field) -> bool {
        specform::model::Field::needs_hook(it)
    }
    fn is_block(it: &specform::model::Field, style: specform::model::Style) -> bool {
        specform::model::Field::is_block(it, style)
    }
    fn has_traits(
        it: Box<specform::model::Field>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_file {
    fn has_members<T>(it: &specform::model::File<T>) {
        let _: &String = &it.path;
        let _: &T = &it.spec;
    }
    fn has_traits<T>(it: Box<specform::model::File<T>>) -> Box<impl ?Sized + Send>
    where
        T: Send,
    {
        it
    }
    fn has_traits_2<T>(it: Box<specform::model::File<T>>) -> Box<impl ?Sized + Sync>
    where
        T: Sync,
    {
        it
    }
    fn has_traits_3<T: Clone>(it: Box<specform::model::File<T>>) -> Box<impl ?Sized + Clone> {
        it
    }
    fn has_traits_4<T: std::fmt::Debug>(it: Box<specform::model::File<T>>) -> Box<impl ?Sized + std::fmt::Debug> {
        it
    }
    fn has_traits_5<T: Default>(it: Box<specform::model::File<T>>) -> Box<impl ?Sized + Default> {
        it
    }
}

mod model_format {
    fn has_variants(it: &specform::model::Format) {
        match it {
            specform::model::Format::Cidr => {}
            specform::model::Format::Ip => {}
            specform::model::Format::Timestamp => {}
            specform::model::Format::TimeOfDay => {}
            specform::model::Format::Url => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Format>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::model::Format>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod model_function {
    fn has_variants(it: &specform::model::Function) {
        match it {
            specform::model::Function::Set => {}
            specform::model::Function::Configured => {}
            specform::model::Function::Changed => {}
            specform::model::Function::Creating => {}
            specform::model::Function::Newer => {}
            specform::model::Function::Matches => {}
            specform::model::Function::Count => {}
            specform::model::Function::Name => {}
            specform::model::Function::Extract => {}
            specform::model::Function::Added => {}
            specform::model::Function::Removed => {}
            specform::model::Function::Union => {}
            specform::model::Function::Merge => {}
            specform::model::Function::Catalog => {}
            specform::model::Function::Subdomain => {}
            _ => {}
        }
    }
    const ALL: [specform::model::Function; 15] = <specform::model::Function>::ALL;
    fn name(it: specform::model::Function) -> String {
        specform::model::Function::name(it)
    }
    fn gives_bool(it: specform::model::Function) -> bool {
        specform::model::Function::gives_bool(it)
    }
    fn has_traits(
        it: Box<specform::model::Function>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_group {
    fn has_members(it: &specform::model::Group) {
        let _: &String = &it.name;
        let _: &String = &it.description;
        let _: &Option<specform::model::Within> = &it.within;
        let _: &Vec<specform::model::Step> = &it.steps;
    }
    fn has_traits(
        it: Box<specform::model::Group>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_hook {
    fn has_members(it: &specform::model::Hook) {
        let _: &String = &it.file;
        let _: &String = &it.function;
    }
    fn has_traits(
        it: Box<specform::model::Hook>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_kind {
    fn has_variants(it: &specform::model::Kind) {
        match it {
            specform::model::Kind::Resource => {}
            specform::model::Kind::DataSource => {}
            specform::model::Kind::Ephemeral => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Kind>,
    ) -> Box<
        impl ?Sized
        + Clone
        + Copy
        + Default
        + Eq
        + Ord
        + PartialEq
        + PartialOrd
        + Send
        + Sync
        + std::fmt::Debug
        + std::hash::Hash,
    > {
        it
    }
}

mod model_lifecycle {
    fn has_members(it: &specform::model::Lifecycle) {
        let _: &Vec<(specform::model::Template, bool)> = &it.locks;
        let _: &Vec<specform::model::Retry> = &it.retry;
        let _: &Option<specform::model::States> = &it.states;
        let _: &Vec<(String, std::time::Duration)> = &it.timeouts;
        let _: &Option<specform::model::Hook> = &it.plan_hook;
        let _: &Option<specform::model::Expr> = &it.adopt_if;
        let _: &Vec<specform::model::Step> = &it.before_create;
        let _: &Option<specform::model::Step> = &it.create;
        let _: &Vec<specform::model::Step> = &it.after_create;
        let _: &Vec<specform::model::Step> = &it.read;
        let _: &Vec<specform::model::Step> = &it.update;
        let _: &Vec<specform::model::Step> = &it.delete;
        let _: &Option<specform::model::Step> = &it.find;
        let _: &Option<specform::model::Sweep> = &it.sweep;
    }
    fn steps<'it>(it: &'it specform::model::Lifecycle) -> impl Iterator<Item = &'it specform::model::Step> {
        specform::model::Lifecycle::steps(it)
    }
    fn has_traits(
        it: Box<specform::model::Lifecycle>,
    ) -> Box<impl ?Sized + Clone + Default + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_method {
    fn has_variants(it: &specform::model::Method) {
        match it {
            specform::model::Method::Get => {}
            specform::model::Method::Post => {}
            specform::model::Method::Put => {}
            specform::model::Method::Patch => {}
            specform::model::Method::Delete => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Method>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_mode {
    fn has_variants(it: &specform::model::Mode) {
        match it {
            specform::model::Mode::Required => {}
            specform::model::Mode::Optional => {}
            specform::model::Mode::Computed => {}
            specform::model::Mode::Output => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Mode>,
    ) -> Box<impl ?Sized + Clone + Copy + Default + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_object {
    fn has_members(it: &specform::model::Object) {
        let _: &specform::model::Owner = &it.owner;
        let _: &String = &it.name;
        let _: &String = &it.description;
        let _: &Vec<specform::model::Field> = &it.fields;
        let _: &Vec<specform::model::Rule> = &it.rules;
        let _: &Vec<(specform::model::ApiPath, serde_json::Value)> = &it.constants;
        let _: &Option<specform::model::Hook> = &it.expand_hook;
        let _: &Option<specform::model::Hook> = &it.flatten_hook;
        let _: &Option<specform::model::Hook> = &it.inherited_hook;
    }
    fn field<'it>(it: &'it specform::model::Object, name: &str) -> Option<&'it specform::model::Field> {
        specform::model::Object::field(it, name)
    }
    fn walk<'a>(
        it: &'a specform::model::Object,
        visit: &mut dyn FnMut(&[&'a specform::model::Field], &'a specform::model::Field),
    ) {
        specform::model::Object::walk(it, visit)
    }
    fn has_traits(
        it: Box<specform::model::Object>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_operator {
    fn has_variants(it: &specform::model::Operator) {
        match it {
            specform::model::Operator::Or => {}
            specform::model::Operator::And => {}
            specform::model::Operator::Equal => {}
            specform::model::Operator::NotEqual => {}
            specform::model::Operator::LessOrEqual => {}
            specform::model::Operator::GreaterOrEqual => {}
            specform::model::Operator::Less => {}
            specform::model::Operator::Greater => {}
            specform::model::Operator::In => {}
            specform::model::Operator::Fallback => {}
            _ => {}
        }
    }
    fn symbol(it: specform::model::Operator) -> &'static str {
        specform::model::Operator::symbol(it)
    }
    fn has_traits(
        it: Box<specform::model::Operator>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_owner {
    fn has_variants(it: &specform::model::Owner) {
        match it {
            specform::model::Owner::Settings => {}
            specform::model::Owner::Resource(member0, member1) => {
                let _: &specform::model::Kind = member0;
                let _: &String = member1;
            }
            specform::model::Owner::Type(member0) => {
                let _: &String = member0;
            }
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Owner>,
    ) -> Box<
        impl ?Sized + Clone + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug + std::hash::Hash,
    > {
        it
    }
}

mod model_pages {
    fn has_members(it: &specform::model::Pages) {
        let _: &Option<String> = &it.next;
        let _: &Option<String> = &it.token;
        let _: &Option<String> = &it.number;
        let _: &Option<String> = &it.offset;
    }
    fn has_traits(
        it: Box<specform::model::Pages>,
    ) -> Box<impl ?Sized + Clone + Default + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::model::Pages>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::model::Pages: Default,
    {
        it
    }
}

mod model_part {
    fn has_variants(it: &specform::model::Part) {
        match it {
            specform::model::Part::Text(member0) => {
                let _: &String = member0;
            }
            specform::model::Part::Value(member0) => {
                let _: &specform::model::Expr = member0;
            }
            specform::model::Part::Segments(member0) => {
                let _: &specform::model::Expr = member0;
            }
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Part>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_path_index {
    fn new(resources: &[specform::model::Resource]) -> specform::model::PathIndex {
        specform::model::PathIndex::new(resources)
    }
    fn along(it: &specform::model::PathIndex, shape: &[String]) -> Vec<usize> {
        specform::model::PathIndex::along(it, shape)
    }
    fn has_traits(
        it: Box<specform::model::PathIndex>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_place {
    fn has_variants(it: &specform::model::Place) {
        match it {
            specform::model::Place::Body => {}
            specform::model::Place::Path => {}
            specform::model::Place::Local => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Place>,
    ) -> Box<impl ?Sized + Clone + Copy + Default + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug>
    {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::model::Place>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod model_program {
    fn has_members(it: &specform::model::Program) {
        let _: &Vec<specform::model::Template> = &it.arguments;
        let _: &Vec<(String, specform::model::Expr)> = &it.environment;
        let _: &Vec<u16> = &it.ignore;
    }
    fn has_traits(
        it: Box<specform::model::Program>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_project {
    fn has_members(it: &specform::model::Project) {
        let _: &Vec<specform::model::Provider> = &it.providers;
    }
    fn has_traits(
        it: Box<specform::model::Project>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_provider {
    fn has_members(it: &specform::model::Provider) {
        let _: &String = &it.name;
        let _: &String = &it.description;
        let _: &String = &it.source;
        let _: &String = &it.version;
        let _: &specform::model::Style = &it.style;
        let _: &bool = &it.constructs;
        let _: &Vec<(String, String)> = &it.dependencies;
        let _: &std::sync::Arc<specform::model::Object> = &it.settings;
        let _: &Option<specform::model::Hook> = &it.configure;
        let _: &Vec<specform::model::Endpoint> = &it.endpoints;
        let _: &Vec<specform::model::Auth> = &it.auth;
        let _: &Vec<(String, specform::model::Expr)> = &it.tls;
        let _: &Vec<(String, specform::model::Expr)> = &it.headers;
        let _: &Vec<(String, specform::model::Expr)> = &it.environment;
        let _: &Vec<specform::model::ApiPath> = &it.error_message;
        let _: &Vec<specform::model::Retry> = &it.retry;
        let _: &Option<specform::model::Expr> = &it.poll_interval;
        let _: &Vec<specform::model::Waiter> = &it.waiters;
        let _: &Vec<specform::model::Resource> = &it.resources;
        let _: &specform::model::PathIndex = &it.paths;
        let _: &Vec<String> = &it.hook_files;
        let _: &Vec<String> = &it.acknowledged;
    }
    fn resource<'it>(
        it: &'it specform::model::Provider,
        kind: specform::model::Kind,
        name: &str,
    ) -> Option<&'it specform::model::Resource> {
        specform::model::Provider::resource(it, kind, name)
    }
    fn endpoint<'it>(it: &'it specform::model::Provider, name: &str) -> Option<&'it specform::model::Endpoint> {
        specform::model::Provider::endpoint(it, name)
    }
    fn waiter<'it>(it: &'it specform::model::Provider, name: &str) -> Option<&'it specform::model::Waiter> {
        specform::model::Provider::waiter(it, name)
    }
    fn objects<'it>(it: &'it specform::model::Provider) -> Vec<&'it specform::model::Object> {
        specform::model::Provider::objects(it)
    }
    fn has_traits(
        it: Box<specform::model::Provider>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_ref {
    fn has_members(it: &specform::model::Ref) {
        let _: &specform::model::Space = &it.space;
        let _: &bool = &it.root;
        let _: &String = &it.path;
    }
    fn parse(text: &str) -> specform::model::Ref {
        specform::model::Ref::parse(text)
    }
    fn anchored(it: &specform::model::Ref) -> String {
        specform::model::Ref::anchored(it)
    }
    fn has_traits(
        it: Box<specform::model::Ref>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display> {
        it
    }
}

mod model_resource {
    fn has_members(it: &specform::model::Resource) {
        let _: &specform::model::Kind = &it.kind;
        let _: &String = &it.name;
        let _: &String = &it.type_name;
        let _: &String = &it.description;
        let _: &Option<String> = &it.deprecated;
        let _: &std::sync::Arc<specform::model::Object> = &it.object;
        let _: &Option<specform::model::Template> = &it.id;
        let _: &Vec<String> = &it.identity;
        let _: &Vec<specform::model::Template> = &it.imports;
        let _: &specform::model::Lifecycle = &it.lifecycle;
        let _: &u32 = &it.version;
        let _: &Vec<specform::model::Upgrade> = &it.upgrades;
        let _: &Vec<String> = &it.renamed_from;
        let _: &Vec<specform::model::File<String>> = &it.examples;
        let _: &specform::problem::Site = &it.site;
    }
    fn read_call<'it>(it: &'it specform::model::Resource) -> Option<&'it specform::model::Call> {
        specform::model::Resource::read_call(it)
    }
    fn first_call<'it>(it: &'it specform::model::Resource) -> Option<&'it specform::model::Call> {
        specform::model::Resource::first_call(it)
    }
    fn create_calls<'it>(it: &'it specform::model::Resource) -> impl Iterator<Item = &'it specform::model::Call> {
        specform::model::Resource::create_calls(it)
    }
    fn has_traits(
        it: Box<specform::model::Resource>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_retry {
    fn has_members(it: &specform::model::Retry) {
        let _: &u16 = &it.status;
        let _: &Option<String> = &it.contains;
    }
    fn has_traits(
        it: Box<specform::model::Retry>,
    ) -> Box<impl ?Sized + Clone + Default + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::model::Retry>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::model::Retry: Default,
    {
        it
    }
}

mod model_returned {
    fn has_variants(it: &specform::model::Returned) {
        match it {
            specform::model::Returned::True => {}
            specform::model::Returned::False => {}
            specform::model::Returned::Sometimes => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Returned>,
    ) -> Box<impl ?Sized + Clone + Copy + Default + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug>
    {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::model::Returned>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod model_rule {
    fn has_members(it: &specform::model::Rule) {
        let _: &specform::model::RuleKind = &it.kind;
        let _: &specform::problem::Site = &it.site;
    }
    fn has_traits(it: Box<specform::model::Rule>) -> Box<impl ?Sized + Clone + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_rule_kind {
    fn has_variants(it: &specform::model::RuleKind) {
        match it {
            specform::model::RuleKind::ExactlyOneOf(member0) => {
                let _: &Vec<String> = member0;
            }
            specform::model::RuleKind::AtLeastOneOf(member0) => {
                let _: &Vec<String> = member0;
            }
            specform::model::RuleKind::AtMostOneOf(member0) => {
                let _: &Vec<String> = member0;
            }
            specform::model::RuleKind::Requires(member0, member1) => {
                let _: &String = member0;
                let _: &String = member1;
            }
            specform::model::RuleKind::Error(member0, member1) => {
                let _: &specform::model::Expr = member0;
                let _: &String = member1;
            }
            specform::model::RuleKind::Warning(member0, member1) => {
                let _: &specform::model::Expr = member0;
                let _: &String = member1;
            }
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::RuleKind>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_scheme {
    fn has_variants(it: &specform::model::Scheme) {
        match it {
            specform::model::Scheme::BuiltIn(member0) => {
                let _: &String = member0;
            }
            specform::model::Scheme::Hook(member0) => {
                let _: &specform::model::Hook = member0;
            }
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Scheme>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_send {
    fn has_variants(it: &specform::model::Send) {
        match it {
            specform::model::Send::Nothing => {}
            specform::model::Send::Object => {}
            specform::model::Send::Merged => {}
            specform::model::Send::Fields(member0) => {
                let _: &Vec<specform::model::Carried> = member0;
            }
            specform::model::Send::Changed(member0) => {
                let _: &Vec<specform::model::Carried> = member0;
            }
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Send>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_send_as {
    fn has_variants(it: &specform::model::SendAs) {
        match it {
            specform::model::SendAs::String => {}
            specform::model::SendAs::UpperCase => {}
            specform::model::SendAs::Negated => {}
            specform::model::SendAs::Base64 => {}
            specform::model::SendAs::Presence => {}
            specform::model::SendAs::Entries => {}
            specform::model::SendAs::First => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::SendAs>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::model::SendAs>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod model_space {
    fn has_variants(it: &specform::model::Space) {
        match it {
            specform::model::Space::New => {}
            specform::model::Space::Old => {}
            specform::model::Space::Provider => {}
            specform::model::Space::Api => {}
            specform::model::Space::OldApi => {}
            specform::model::Space::Live => {}
            specform::model::Space::Reply => {}
            specform::model::Space::Saved => {}
            specform::model::Space::Session => {}
            specform::model::Space::Temp => {}
            specform::model::Space::Operation => {}
            _ => {}
        }
    }
    const PREFIXES: [(&str, specform::model::Space); 9] = <specform::model::Space>::PREFIXES;
    fn has_fields(it: specform::model::Space) -> bool {
        specform::model::Space::has_fields(it)
    }
    fn has_traits(
        it: Box<specform::model::Space>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_states {
    fn has_members(it: &specform::model::States) {
        let _: &specform::model::ApiPath = &it.state;
        let _: &Vec<String> = &it.ready;
        let _: &Vec<String> = &it.resting;
        let _: &Vec<String> = &it.error;
        let _: &Vec<specform::model::ApiPath> = &it.reason;
        let _: &Option<std::time::Duration> = &it.interval;
        let _: &bool = &it.settle_first;
        let _: &Option<specform::model::Expr> = &it.condition;
    }
    fn has_traits(
        it: Box<specform::model::States>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_step {
    fn has_members(it: &specform::model::Step) {
        let _: &Vec<String> = &it.fields;
        let _: &Option<specform::model::Expr> = &it.condition;
        let _: &specform::model::Action = &it.action;
        let _: &Option<specform::model::Expr> = &it.until;
        let _: &Option<specform::model::States> = &it.states;
        let _: &Option<specform::model::Expr> = &it.interval;
        let _: &Option<specform::model::Expr> = &it.timeout;
        let _: &Option<specform::model::Expr> = &it.tolerate_if;
        let _: &Option<String> = &it.into;
        let _: &Vec<(String, specform::model::Expr)> = &it.set;
    }
    fn call<'it>(it: &'it specform::model::Step) -> Option<&'it specform::model::Call> {
        specform::model::Step::call(it)
    }
    fn values<'it>(it: &'it specform::model::Step) -> Vec<&'it specform::model::Expr> {
        specform::model::Step::values(it)
    }
    fn flattened<'it>(it: &'it specform::model::Step) -> Vec<&'it specform::model::Step> {
        specform::model::Step::flattened(it)
    }
    fn has_traits(
        it: Box<specform::model::Step>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_style {
    fn has_variants(it: &specform::model::Style) {
        match it {
            specform::model::Style::Attributes => {}
            specform::model::Style::Blocks => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Style>,
    ) -> Box<impl ?Sized + Clone + Copy + Default + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug>
    {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::model::Style>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod model_sweep {
    fn has_members(it: &specform::model::Sweep) {
        let _: &specform::model::Step = &it.list;
        let _: &String = &it.name;
        let _: &Option<String> = &it.parent;
        let _: &Vec<(String, String)> = &it.inherit;
    }
    fn has_traits(
        it: Box<specform::model::Sweep>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_template {
    fn has_members(it: &specform::model::Template) {
        let _: &Vec<specform::model::Part> = &it.0;
    }
    fn parse(text: &str) -> Result<specform::model::Template, String> {
        specform::model::Template::parse(text)
    }
    fn push(it: &mut specform::model::Template, part: specform::model::Part) {
        specform::model::Template::push(it, part)
    }
    fn values<'it>(it: &'it specform::model::Template) -> impl Iterator<Item = &'it specform::model::Expr> {
        specform::model::Template::values(it)
    }
    fn values_mut<'it>(it: &'it mut specform::model::Template) -> impl Iterator<Item = &'it mut specform::model::Expr> {
        specform::model::Template::values_mut(it)
    }
    fn into_expr(it: specform::model::Template) -> specform::model::Expr {
        specform::model::Template::into_expr(it)
    }
    fn has_traits(
        it: Box<specform::model::Template>,
    ) -> Box<impl ?Sized + Clone + Default + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display> {
        it
    }
}

mod model_type {
    fn has_variants(it: &specform::model::Type) {
        match it {
            specform::model::Type::String => {}
            specform::model::Type::Int => {}
            specform::model::Type::Float => {}
            specform::model::Type::Bool => {}
            specform::model::Type::Enum(member0) => {
                let _: &Vec<String> = member0;
            }
            specform::model::Type::Json => {}
            specform::model::Type::Duration => {}
            specform::model::Type::Quantity => {}
            specform::model::Type::IntOrString => {}
            specform::model::Type::List(member0) => {
                let _: &Box<specform::model::Type> = member0;
            }
            specform::model::Type::Set(member0) => {
                let _: &Box<specform::model::Type> = member0;
            }
            specform::model::Type::Map(member0) => {
                let _: &Box<specform::model::Type> = member0;
            }
            specform::model::Type::Object(member0) => {
                let _: &std::sync::Arc<specform::model::Object> = member0;
            }
            _ => {}
        }
    }
    fn element<'it>(it: &'it specform::model::Type) -> Option<&'it specform::model::Type> {
        specform::model::Type::element(it)
    }
    fn innermost<'it>(it: &'it specform::model::Type) -> &'it specform::model::Type {
        specform::model::Type::innermost(it)
    }
    fn object<'it>(it: &'it specform::model::Type) -> Option<&'it specform::model::Object> {
        specform::model::Type::object(it)
    }
    fn is_text(it: &specform::model::Type) -> bool {
        specform::model::Type::is_text(it)
    }
    fn has_traits(
        it: Box<specform::model::Type>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug + std::fmt::Display> {
        it
    }
}

mod model_upgrade {
    fn has_members(it: &specform::model::Upgrade) {
        let _: &u32 = &it.from;
        let _: &indexmap::IndexMap<String, String> = &it.rename;
        let _: &indexmap::IndexMap<String, String> = &it.moves;
        let _: &indexmap::IndexMap<String, String> = &it.fold;
        let _: &Vec<String> = &it.retype;
        let _: &indexmap::IndexMap<String, serde_json::Value> = &it.default;
        let _: &Vec<String> = &it.remove;
    }
    fn has_traits(
        it: Box<specform::model::Upgrade>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::model::Upgrade>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::model::Upgrade: Default,
    {
        it
    }
}

mod model_waiter {
    fn has_members(it: &specform::model::Waiter) {
        let _: &String = &it.name;
        let _: &specform::model::ApiPath = &it.operation;
        let _: &specform::model::Template = &it.poll;
        let _: &specform::model::ApiPath = &it.state;
        let _: &Vec<String> = &it.pending;
        let _: &Vec<String> = &it.target;
        let _: &Vec<specform::model::ApiPath> = &it.error;
        let _: &Vec<specform::model::Retry> = &it.retry;
        let _: &Option<std::time::Duration> = &it.interval;
    }
    fn has_traits(
        it: Box<specform::model::Waiter>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_wire {
    fn has_members(it: &specform::model::Wire) {
        let _: &specform::model::Place = &it.place;
        let _: &Option<specform::model::ApiPath> = &it.send;
        let _: &Option<specform::model::ApiPath> = &it.read;
        let _: &Option<specform::model::ApiPath> = &it.update;
        let _: &specform::model::Returned = &it.returned;
        let _: &bool = &it.sent_by_hook;
        let _: &bool = &it.read_by_hook;
        let _: &specform::model::Zero = &it.zero;
        let _: &Option<specform::model::SendAs> = &it.send_as;
        let _: &Vec<(String, serde_json::Value)> = &it.translate;
        let _: &Option<specform::model::Template> = &it.link;
        let _: &Option<specform::model::ApiPath> = &it.keyed_by;
        let _: &Option<specform::model::ApiPath> = &it.unwrap;
        let _: &Option<specform::model::ApiPath> = &it.presence;
        let _: &Vec<(specform::model::ApiPath, serde_json::Value)> = &it.also_send;
        let _: &Vec<(specform::model::ApiPath, serde_json::Value)> = &it.tag;
        let _: &Option<serde_json::Value> = &it.if_unset;
        let _: &Option<serde_json::Value> = &it.if_removed;
        let _: &Option<serde_json::Value> = &it.if_missing;
    }
    fn has_traits(
        it: Box<specform::model::Wire>,
    ) -> Box<impl ?Sized + Clone + Default + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_within {
    fn has_members(it: &specform::model::Within) {
        let _: &String = &it.field;
        let _: &specform::model::ApiPath = &it.api;
    }
    fn has_traits(
        it: Box<specform::model::Within>,
    ) -> Box<impl ?Sized + Clone + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod model_zero {
    fn has_variants(it: &specform::model::Zero) {
        match it {
            specform::model::Zero::Sent => {}
            specform::model::Zero::Exact => {}
            specform::model::Zero::Omitted => {}
            specform::model::Zero::Always => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::model::Zero>,
    ) -> Box<impl ?Sized + Clone + Copy + Default + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug>
    {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::model::Zero>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod module_functions {
    fn configuration_files(folder: &std::path::Path) -> Result<Vec<std::path::PathBuf>, specform::failure::Failure> {
        specform::module::configuration_files(folder)
    }
}

mod module_module {
    fn has_members(it: &specform::module::Module) {
        let _: &std::path::PathBuf = &it.folder;
    }
    fn open(
        folder: &std::path::Path,
        provider: &specform::model::Provider,
        binaries: &std::path::Path,
    ) -> Result<specform::module::Module, specform::failure::Failure> {
        specform::module::Module::open(folder, provider, binaries)
    }
    fn point_at(
        it: &mut specform::module::Module,
        mock: &specform::mock::Mock,
        provider: &specform::model::Provider,
    ) -> Result<(), specform::failure::Failure> {
        specform::module::Module::point_at(it, mock, provider)
    }
    fn write(
        it: &specform::module::Module,
        name: &str,
        contents: &(impl AsRef<[u8]> + ?Sized),
    ) -> Result<(), specform::failure::Failure> {
        specform::module::Module::write(it, name, contents)
    }
    fn command(
        it: &specform::module::Module,
        program: impl AsRef<std::ffi::OsStr>,
    ) -> Result<std::process::Command, specform::failure::Failure> {
        specform::module::Module::command(it, program)
    }
    fn has_traits(it: Box<specform::module::Module>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod naming_functions {
    fn api_key(name: &str, case: specform::spec::LetterCase) -> String {
        specform::naming::api_key(name, case)
    }
    fn constant(name: &str) -> proc_macro2::Ident {
        specform::naming::constant(name)
    }
    fn ident(name: &str) -> proc_macro2::Ident {
        specform::naming::ident(name)
    }
    fn is_snake_case(name: &str) -> bool {
        specform::naming::is_snake_case(name)
    }
    fn module(name: &str) -> String {
        specform::naming::module(name)
    }
    fn type_name(path: &str) -> String {
        specform::naming::type_name(path)
    }
}

mod output_difference {
    fn has_variants(it: &specform::output::Difference) {
        match it {
            specform::output::Difference::Missing => {}
            specform::output::Difference::Changed => {}
            specform::output::Difference::LineEndings => {}
            specform::output::Difference::Obsolete => {}
        }
    }
    fn has_traits(
        it: Box<specform::output::Difference>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod output_functions {
    fn compare(
        folder: &std::path::Path,
        files: &specform::Files,
    ) -> Result<Vec<(String, specform::output::Difference)>, specform::failure::Failure> {
        specform::output::compare(folder, files)
    }
    fn replace(
        path: &std::path::Path,
        fill: impl FnOnce(&std::path::Path) -> std::io::Result<()>,
    ) -> Result<(), specform::failure::Failure> {
        specform::output::replace(path, fill)
    }
    fn take_turn(folder: &std::path::Path) -> Result<Option<std::fs::File>, specform::failure::Failure> {
        specform::output::take_turn(folder)
    }
    fn write(
        folder: &std::path::Path,
        files: &specform::Files,
    ) -> Result<Vec<(String, specform::output::Difference)>, specform::failure::Failure> {
        specform::output::write(folder, files)
    }
}

mod package_functions {
    fn write_cli_config(
        providers: &[specform::model::Provider],
        destination: &std::path::Path,
    ) -> Result<std::path::PathBuf, specform::failure::Failure> {
        specform::package::write_cli_config(providers, destination)
    }
}

mod package_platform {
    fn of(target: Option<&str>) -> Result<specform::package::Platform, String> {
        specform::package::Platform::of(target)
    }
    fn executable_suffix(it: specform::package::Platform) -> &'static str {
        specform::package::Platform::executable_suffix(it)
    }
    fn has_traits(
        it: Box<specform::package::Platform>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug + std::fmt::Display> {
        it
    }
}

mod package_release {
    fn new(
        provider: &specform::model::Provider,
        destination: &std::path::Path,
    ) -> Result<specform::package::Release, specform::failure::Failure> {
        specform::package::Release::new(provider, destination)
    }
    fn add(
        it: &specform::package::Release,
        binary: &std::path::Path,
        platform: specform::package::Platform,
        compress: bool,
    ) -> Result<std::path::PathBuf, specform::failure::Failure> {
        specform::package::Release::add(it, binary, platform, compress)
    }
    fn finish(
        it: &specform::package::Release,
        gpg_key: Option<&str>,
    ) -> Result<Vec<std::path::PathBuf>, specform::failure::Failure> {
        specform::package::Release::finish(it, gpg_key)
    }
    fn has_traits(it: Box<specform::package::Release>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
}

mod problem_functions {
    fn suggest<S: AsRef<str>>(name: &str, choices: impl IntoIterator<Item = S>) -> String {
        specform::problem::suggest::<S>(name, choices)
    }
}

mod problem_problem {
    fn literal(site: specform::problem::Site, message: String, help: String) -> specform::problem::Problem {
        specform::problem::Problem { site, message, help }
    }
    fn new(
        site: &specform::problem::Site,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> specform::problem::Problem {
        specform::problem::Problem::new(site, message, help)
    }
    fn has_traits(
        it: Box<specform::problem::Problem>,
    ) -> Box<impl ?Sized + Clone + Eq + Ord + PartialEq + PartialOrd + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod problem_site {
    fn literal(file: std::sync::Arc<str>, keys: Vec<String>) -> specform::problem::Site {
        specform::problem::Site { file, keys }
    }
    fn file(path: &str) -> specform::problem::Site {
        specform::problem::Site::file(path)
    }
    fn at(it: &specform::problem::Site, key: impl std::fmt::Display) -> specform::problem::Site {
        specform::problem::Site::at(it, key)
    }
    fn has_traits(
        it: Box<specform::problem::Site>,
    ) -> Box<
        impl ?Sized
        + Clone
        + Default
        + Eq
        + Ord
        + PartialEq
        + PartialOrd
        + Send
        + Sync
        + std::fmt::Debug
        + std::fmt::Display,
    > {
        it
    }
}

mod project_functions {
    fn check(sources: &specform::load::Sources) -> Result<specform::model::Project, specform::report::Report> {
        specform::project::check(sources)
    }
    fn files(project: &specform::model::Project) -> specform::Files {
        specform::project::files(project)
    }
    fn workspace_manifest(files: &specform::Files, libraries: &specform::libraries::Libraries) -> String {
        specform::project::workspace_manifest(files, libraries)
    }
}

mod reference_file_kind {
    fn has_variants(it: &specform::reference::FileKind) {
        match it {
            specform::reference::FileKind::Provider => {}
            specform::reference::FileKind::Resource => {}
            specform::reference::FileKind::Type => {}
            specform::reference::FileKind::Steps => {}
        }
    }
    fn has_traits(
        it: Box<specform::reference::FileKind>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + clap::ValueEnum + std::fmt::Debug> {
        it
    }
}

mod reference_functions {
    fn editor_schema(kind: Option<specform::reference::FileKind>) -> String {
        specform::reference::editor_schema(kind)
    }
    fn manual() -> String {
        specform::reference::manual()
    }
}

mod report_report {
    fn new(sources: &specform::load::Sources, problems: Vec<specform::problem::Problem>) -> specform::report::Report {
        specform::report::Report::new(sources, problems)
    }
    fn problems<'it>(it: &'it specform::report::Report) -> impl Iterator<Item = &'it specform::problem::Problem> {
        specform::report::Report::problems(it)
    }
    fn styled(it: &specform::report::Report) -> String {
        specform::report::Report::styled(it)
    }
    fn has_traits(
        it: Box<specform::report::Report>,
    ) -> Box<impl ?Sized + Send + Sync + std::fmt::Debug + std::fmt::Display> {
        it
    }
    fn has_traits_2(it: Box<specform::failure::Failure>) -> Box<impl ?Sized + From<specform::report::Report>> {
        it
    }
}

mod root_functions {
    const BANNER: &str = specform::BANNER;
    fn counted(count: usize, noun: &str) -> String {
        specform::counted(count, noun)
    }
}

mod spec_api_paths {
    fn has_members(it: &specform::spec::ApiPaths) {
        let _: &Option<String> = &it.path;
        let _: &Option<String> = &it.send;
        let _: &Option<String> = &it.read;
        let _: &Option<String> = &it.update;
    }
    fn has_traits(
        it: Box<specform::spec::ApiPaths>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::ApiPaths>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::ApiPaths: Default,
    {
        it
    }
}

mod spec_case {
    fn has_members(it: &specform::spec::Case) {
        let _: &serde_json::Value = &it.value;
        let _: &Option<String> = &it.condition;
    }
    fn has_traits(
        it: Box<specform::spec::Case>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Case>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Case: Default,
    {
        it
    }
}

mod spec_clear {
    fn has_variants(it: &specform::spec::Clear) {
        match it {
            specform::spec::Clear::Empty => {}
            specform::spec::Clear::Null => {}
            specform::spec::Clear::Omit => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::spec::Clear>,
    ) -> Box<impl ?Sized + Clone + Copy + Default + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug>
    {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Clear>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod spec_direction {
    fn has_variants(it: &specform::spec::Direction) {
        match it {
            specform::spec::Direction::Send => {}
            specform::spec::Direction::Read => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::spec::Direction>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Direction>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod spec_endpoint {
    fn has_members(it: &specform::spec::Endpoint) {
        let _: &Option<String> = &it.url;
        let _: &Option<String> = &it.setting;
        let _: &bool = &it.store;
    }
    fn has_traits(
        it: Box<specform::spec::Endpoint>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Endpoint>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Endpoint: Default,
    {
        it
    }
}

mod spec_field {
    fn has_members(it: &specform::spec::Field) {
        let _: &Option<String> = &it.ty;
        let _: &Option<String> = &it.description;
        let _: &Option<indexmap::IndexMap<String, specform::spec::Field>> = &it.fields;
        let _: &Vec<String> = &it.include;
        let _: &Vec<String> = &it.values;
        let _: &bool = &it.required;
        let _: &bool = &it.output;
        let _: &bool = &it.computed;
        let _: &bool = &it.sensitive;
        let _: &specform::spec::WriteOnly = &it.write_only;
        let _: &Option<String> = &it.deprecated;
        let _: &Option<serde_json::Value> = &it.default;
        let _: &Vec<specform::spec::Case> = &it.default_from;
        let _: &Vec<String> = &it.env;
        let _: &specform::spec::Immutable = &it.immutable;
        let _: &Option<String> = &it.replace_if;
        let _: &Option<f64> = &it.min;
        let _: &Option<f64> = &it.max;
        let _: &Option<usize> = &it.min_length;
        let _: &Option<usize> = &it.max_length;
        let _: &Option<usize> = &it.min_items;
        let _: &Option<usize> = &it.max_items;
        let _: &Option<String> = &it.pattern;
        let _: &Option<String> = &it.key_pattern;
        let _: &Option<specform::model::Format> = &it.format;
        let _: &Vec<String> = &it.conflicts_with;
        let _: &Vec<String> = &it.requires;
        let _: &Vec<specform::spec::Rule> = &it.rules;
        let _: &specform::model::Place = &it.place;
        let _: &Option<specform::spec::ApiPaths> = &it.api;
        let _: &specform::model::Returned = &it.returned;
        let _: &Vec<specform::spec::Direction> = &it.by_hook;
        let _: &Option<specform::model::Zero> = &it.zero;
        let _: &Option<bool> = &it.unset_is_zero;
        let _: &Option<specform::model::SendAs> = &it.send_as;
        let _: &indexmap::IndexMap<String, serde_json::Value> = &it.translate;
        let _: &Option<String> = &it.link;
        let _: &Option<String> = &it.keyed_by;
        let _: &Option<String> = &it.unwrap;
        let _: &Option<String> = &it.presence;
        let _: &indexmap::IndexMap<String, serde_json::Value> = &it.also_send;
        let _: &indexmap::IndexMap<String, serde_json::Value> = &it.tag;
        let _: &Option<serde_json::Value> = &it.if_unset;
        let _: &Option<serde_json::Value> = &it.if_removed;
        let _: &Option<serde_json::Value> = &it.if_missing;
        let _: &Vec<specform::model::Equivalence> = &it.equivalent;
        let _: &indexmap::IndexMap<String, String> = &it.aliases;
        let _: &Option<serde_json::Value> = &it.unset_equals;
        let _: &bool = &it.normalized;
        let _: &Option<String> = &it.normalized_if;
        let _: &Option<String> = &it.ignore_if;
        let _: &bool = &it.unordered;
        let _: &Option<String> = &it.key;
        let _: &bool = &it.own_entries;
        let _: &Vec<String> = &it.server_entries;
        let _: &Option<String> = &it.keep_if;
        let _: &Option<String> = &it.keep_warning;
        let _: &Option<String> = &it.reset_if;
        let _: &Option<String> = &it.read_if;
        let _: &bool = &it.volatile;
        let _: &Option<String> = &it.changes_if;
        let _: &Vec<specform::spec::Case> = &it.value;
        let _: &Vec<specform::spec::Case> = &it.merges;
        let _: &Option<String> = &it.combines;
        let _: &Option<String> = &it.unique_after;
        let _: &Option<specform::spec::Role> = &it.role;
        let _: &specform::spec::Hooks = &it.hooks;
    }
    fn has_traits(
        it: Box<specform::spec::Field>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Field>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Field: Default,
    {
        it
    }
}

mod spec_folder {
    fn has_members(it: &specform::spec::Folder) {
        let _: &String = &it.name;
        let _: &specform::model::File<specform::spec::Provider> = &it.provider;
        let _: &Vec<specform::model::File<specform::spec::Resource>> = &it.resources;
        let _: &std::collections::BTreeMap<String, specform::model::File<specform::spec::SharedType>> = &it.types;
        let _: &std::collections::BTreeMap<String, specform::model::File<specform::spec::SharedSteps>> = &it.steps;
        let _: &std::collections::BTreeMap<String, specform::model::File<String>> = &it.hooks;
        let _: &std::collections::BTreeMap<String, Vec<specform::model::File<String>>> = &it.examples;
    }
    fn has_traits(
        it: Box<specform::spec::Folder>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod spec_functions {
    const AUTH_SCHEMES: &[(&str, &[&str])] = specform::spec::AUTH_SCHEMES;
    const FORMAT: u32 = specform::spec::FORMAT;
    const SHORTHANDS: &[(&str, &str)] = specform::spec::SHORTHANDS;
}

mod spec_hooks {
    fn has_members(it: &specform::spec::Hooks) {
        let _: &Option<String> = &it.validate;
        let _: &Option<String> = &it.equivalent;
        let _: &Option<String> = &it.expand;
        let _: &Option<String> = &it.flatten;
        let _: &Option<String> = &it.plan;
    }
    fn has_traits(
        it: Box<specform::spec::Hooks>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Hooks>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Hooks: Default,
    {
        it
    }
}

mod spec_immutable {
    fn has_variants(it: &specform::spec::Immutable) {
        match it {
            specform::spec::Immutable::False => {}
            specform::spec::Immutable::True => {}
            specform::spec::Immutable::Presence => {}
            specform::spec::Immutable::Refuse => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::spec::Immutable>,
    ) -> Box<impl ?Sized + Clone + Copy + Default + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug>
    {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Immutable>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod spec_letter_case {
    fn has_variants(it: &specform::spec::LetterCase) {
        match it {
            specform::spec::LetterCase::Snake => {}
            specform::spec::LetterCase::Camel => {}
            specform::spec::LetterCase::Pascal => {}
            specform::spec::LetterCase::Kebab => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::spec::LetterCase>,
    ) -> Box<impl ?Sized + Clone + Copy + Default + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug>
    {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::LetterCase>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod spec_lifecycle {
    fn has_members(it: &specform::spec::Lifecycle) {
        let _: &Option<String> = &it.endpoint;
        let _: &Option<String> = &it.wait;
        let _: &indexmap::IndexMap<String, String> = &it.paths;
        let _: &Vec<specform::spec::Lock> = &it.lock;
        let _: &Vec<specform::model::Retry> = &it.retry;
        let _: &Option<specform::spec::States> = &it.states;
        let _: &indexmap::IndexMap<String, String> = &it.timeouts;
        let _: &Option<String> = &it.adopt_if;
        let _: &Vec<specform::spec::Step> = &it.before_create;
        let _: &Option<specform::spec::Step> = &it.create;
        let _: &Vec<specform::spec::Step> = &it.after_create;
        let _: &Vec<specform::spec::Step> = &it.read;
        let _: &Vec<specform::spec::Step> = &it.update;
        let _: &Vec<specform::spec::Step> = &it.delete;
        let _: &Option<specform::spec::Step> = &it.find;
        let _: &Option<specform::spec::Sweep> = &it.sweep;
    }
    fn has_traits(
        it: Box<specform::spec::Lifecycle>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Lifecycle>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Lifecycle: Default,
    {
        it
    }
}

mod spec_lock {
    fn has_members(it: &specform::spec::Lock) {
        let _: &String = &it.key;
        let _: &bool = &it.shared;
    }
    fn has_traits(
        it: Box<specform::spec::Lock>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Lock>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Lock: Default,
    {
        it
    }
}

mod spec_provider {
    fn has_members(it: &specform::spec::Provider) {
        let _: &Option<u32> = &it.format;
        let _: &Option<String> = &it.description;
        let _: &Option<String> = &it.source;
        let _: &Option<String> = &it.version;
        let _: &specform::model::Style = &it.style;
        let _: &specform::spec::LetterCase = &it.case;
        let _: &specform::model::Zero = &it.zero;
        let _: &bool = &it.unset_is_zero;
        let _: &bool = &it.constructs;
        let _: &indexmap::IndexMap<String, String> = &it.dependencies;
        let _: &indexmap::IndexMap<String, specform::spec::Field> = &it.settings;
        let _: &Vec<specform::spec::Rule> = &it.rules;
        let _: &Option<String> = &it.configure;
        let _: &indexmap::IndexMap<String, specform::spec::Endpoint> = &it.endpoints;
        let _: &Vec<indexmap::IndexMap<String, indexmap::IndexMap<String, serde_json::Value>>> = &it.auth;
        let _: &indexmap::IndexMap<String, serde_json::Value> = &it.tls;
        let _: &indexmap::IndexMap<String, Vec<specform::spec::Case>> = &it.headers;
        let _: &indexmap::IndexMap<String, Vec<specform::spec::Case>> = &it.environment;
        let _: &Vec<String> = &it.error_message;
        let _: &Vec<specform::model::Retry> = &it.retry;
        let _: &Option<String> = &it.poll_interval;
        let _: &indexmap::IndexMap<String, specform::spec::Waiter> = &it.waiters;
        let _: &Vec<String> = &it.acknowledged;
    }
    fn has_traits(
        it: Box<specform::spec::Provider>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Provider>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Provider: Default,
    {
        it
    }
}

mod spec_resource {
    fn has_members(it: &specform::spec::Resource) {
        let _: &Option<String> = &it.resource;
        let _: &Option<String> = &it.data_source;
        let _: &Option<String> = &it.ephemeral;
        let _: &Option<String> = &it.description;
        let _: &Option<String> = &it.deprecated;
        let _: &Option<String> = &it.from;
        let _: &Vec<String> = &it.arguments;
        let _: &Vec<String> = &it.omit;
        let _: &Option<String> = &it.id;
        let _: &Vec<String> = &it.import;
        let _: &specform::spec::Lifecycle = &it.lifecycle;
        let _: &indexmap::IndexMap<String, specform::spec::Field> = &it.fields;
        let _: &Vec<String> = &it.include;
        let _: &Vec<specform::spec::Rule> = &it.rules;
        let _: &indexmap::IndexMap<String, serde_json::Value> = &it.constants;
        let _: &specform::spec::Hooks = &it.hooks;
        let _: &u32 = &it.version;
        let _: &Vec<specform::model::Upgrade> = &it.upgrades;
        let _: &Vec<String> = &it.renamed_from;
    }
    fn has_traits(
        it: Box<specform::spec::Resource>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Resource>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Resource: Default,
    {
        it
    }
}

mod spec_role {
    fn has_variants(it: &specform::spec::Role) {
        match it {
            specform::spec::Role::Revision => {}
            specform::spec::Role::ProviderVersion => {}
            specform::spec::Role::Operation => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::spec::Role>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Role>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod spec_rule {
    fn has_members(it: &specform::spec::Rule) {
        let _: &Vec<String> = &it.exactly_one_of;
        let _: &Vec<String> = &it.at_least_one_of;
        let _: &Vec<String> = &it.at_most_one_of;
        let _: &Option<String> = &it.condition;
        let _: &Option<String> = &it.error;
        let _: &Option<String> = &it.warning;
    }
    fn has_traits(
        it: Box<specform::spec::Rule>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Rule>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Rule: Default,
    {
        it
    }
}

mod spec_send {
    fn has_variants(it: &specform::spec::Send) {
        match it {
            specform::spec::Send::Object => {}
            specform::spec::Send::Fields => {}
            specform::spec::Send::Changed => {}
            specform::spec::Send::Merged => {}
            specform::spec::Send::None => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::spec::Send>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Send>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod spec_shared_steps {
    fn has_members(it: &specform::spec::SharedSteps) {
        let _: &Option<String> = &it.description;
        let _: &Vec<specform::spec::Step> = &it.steps;
    }
    fn has_traits(
        it: Box<specform::spec::SharedSteps>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::SharedSteps>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::SharedSteps: Default,
    {
        it
    }
}

mod spec_shared_type {
    fn has_members(it: &specform::spec::SharedType) {
        let _: &Option<String> = &it.description;
        let _: &Option<String> = &it.under;
        let _: &indexmap::IndexMap<String, specform::spec::Field> = &it.fields;
        let _: &Vec<String> = &it.include;
        let _: &Vec<specform::spec::Rule> = &it.rules;
        let _: &indexmap::IndexMap<String, serde_json::Value> = &it.constants;
        let _: &specform::spec::Hooks = &it.hooks;
    }
    fn has_traits(
        it: Box<specform::spec::SharedType>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::SharedType>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::SharedType: Default,
    {
        it
    }
}

mod spec_states {
    fn has_members(it: &specform::spec::States) {
        let _: &String = &it.state;
        let _: &Vec<String> = &it.ready;
        let _: &Vec<String> = &it.resting;
        let _: &Vec<String> = &it.error;
        let _: &Vec<String> = &it.reason;
        let _: &Option<String> = &it.interval;
        let _: &bool = &it.settle_first;
        let _: &Option<String> = &it.condition;
    }
    fn has_traits(
        it: Box<specform::spec::States>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::States>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::States: Default,
    {
        it
    }
}

mod spec_step {
    fn has_members(it: &specform::spec::Step) {
        let _: &Vec<String> = &it.fields;
        let _: &Option<String> = &it.condition;
        let _: &Option<String> = &it.get;
        let _: &Option<String> = &it.post;
        let _: &Option<String> = &it.put;
        let _: &Option<String> = &it.patch;
        let _: &Option<String> = &it.delete;
        let _: &Vec<String> = &it.run;
        let _: &Option<String> = &it.hook;
        let _: &Option<String> = &it.uses;
        let _: &Option<String> = &it.fail;
        let _: &Option<String> = &it.warn;
        let _: &bool = &it.stop;
        let _: &Option<String> = &it.within;
        let _: &indexmap::IndexMap<String, String> = &it.with;
        let _: &Option<String> = &it.endpoint;
        let _: &indexmap::IndexMap<String, Vec<specform::spec::Case>> = &it.query;
        let _: &Option<specform::spec::Send> = &it.send;
        let _: &Option<String> = &it.envelope;
        let _: &Vec<String> = &it.omit;
        let _: &Option<serde_json::Value> = &it.body;
        let _: &Option<specform::spec::Clear> = &it.clear;
        let _: &Option<String> = &it.mask;
        let _: &Option<String> = &it.etag;
        let _: &indexmap::IndexMap<String, String> = &it.counters;
        let _: &Option<specform::model::BodyFormat> = &it.format;
        let _: &Option<String> = &it.wait;
        let _: &Option<String> = &it.select;
        let _: &Option<specform::model::Pages> = &it.pages;
        let _: &indexmap::IndexMap<String, serde_json::Value> = &it.matching;
        let _: &Option<String> = &it.cache;
        let _: &Option<String> = &it.until;
        let _: &Option<specform::spec::States> = &it.states;
        let _: &Option<String> = &it.interval;
        let _: &Option<String> = &it.timeout;
        let _: &Vec<u16> = &it.ignore;
        let _: &Option<String> = &it.tolerate_if;
        let _: &Option<String> = &it.into;
        let _: &indexmap::IndexMap<String, Vec<specform::spec::Case>> = &it.set;
        let _: &indexmap::IndexMap<String, Vec<specform::spec::Case>> = &it.environment;
    }
    fn has_traits(
        it: Box<specform::spec::Step>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Step>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Step: Default,
    {
        it
    }
}

mod spec_sweep {
    fn has_members(it: &specform::spec::Sweep) {
        let _: &specform::spec::Step = &it.list;
        let _: &Option<String> = &it.name;
        let _: &Option<String> = &it.parent;
        let _: &indexmap::IndexMap<String, String> = &it.inherit;
    }
    fn has_traits(
        it: Box<specform::spec::Sweep>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Sweep>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Sweep: Default,
    {
        it
    }
}

mod spec_waiter {
    fn has_members(it: &specform::spec::Waiter) {
        let _: &Option<String> = &it.name;
        let _: &String = &it.poll;
        let _: &String = &it.state;
        let _: &Vec<String> = &it.pending;
        let _: &Vec<String> = &it.target;
        let _: &Vec<String> = &it.error;
        let _: &Vec<specform::model::Retry> = &it.retry;
        let _: &Option<String> = &it.interval;
    }
    fn has_traits(
        it: Box<specform::spec::Waiter>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + schemars::JsonSchema + std::fmt::Debug> {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::Waiter>) -> Box<impl ?Sized + serde::Deserialize<'de>>
    where
        specform::spec::Waiter: Default,
    {
        it
    }
}

mod spec_write_only {
    fn has_variants(it: &specform::spec::WriteOnly) {
        match it {
            specform::spec::WriteOnly::False => {}
            specform::spec::WriteOnly::True => {}
            specform::spec::WriteOnly::Twin => {}
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform::spec::WriteOnly>,
    ) -> Box<impl ?Sized + Clone + Copy + Default + Eq + PartialEq + Send + Sync + schemars::JsonSchema + std::fmt::Debug>
    {
        it
    }
    fn has_traits_2<'de>(it: Box<specform::spec::WriteOnly>) -> Box<impl ?Sized + serde::Deserialize<'de>> {
        it
    }
}

mod syntax_collection {
    fn has_variants(it: &specform::syntax::Collection) {
        match it {
            specform::syntax::Collection::List => {}
            specform::syntax::Collection::Set => {}
            specform::syntax::Collection::Map => {}
        }
    }
    fn has_traits(
        it: Box<specform::syntax::Collection>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod syntax_functions {
    const MAX_NESTING: usize = specform::syntax::MAX_NESTING;
}

mod syntax_type_name {
    fn literal(collections: Vec<specform::syntax::Collection>, element: Option<String>) -> specform::syntax::TypeName {
        specform::syntax::TypeName { collections, element }
    }
    fn parse(text: &str) -> Result<specform::syntax::TypeName, String> {
        specform::syntax::TypeName::parse(text)
    }
    fn has_traits(
        it: Box<specform::syntax::TypeName>,
    ) -> Box<impl ?Sized + Clone + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod template_functions {
    fn environment() -> minijinja::Environment<'static> {
        specform::template::environment()
    }
    fn render(template: &str, context: minijinja::Value) -> String {
        specform::template::render(template, context)
    }
}

mod workspace_functions {
    fn select<'a>(
        project: &'a specform::model::Project,
        name: Option<&str>,
    ) -> Result<Vec<&'a specform::model::Provider>, specform::failure::Failure> {
        specform::workspace::select(project, name)
    }
}

mod workspace_workspace {
    fn literal(root: std::path::PathBuf, libraries: specform::libraries::Libraries) -> specform::workspace::Workspace {
        specform::workspace::Workspace { root, libraries }
    }
    fn new(root: impl Into<std::path::PathBuf>) -> specform::workspace::Workspace {
        specform::workspace::Workspace::new(root)
    }
    fn find(
        root: impl Into<std::path::PathBuf>,
        embedded: &'static include_dir::Dir<'static>,
    ) -> Result<specform::workspace::Workspace, specform::failure::Failure> {
        specform::workspace::Workspace::find(root, embedded)
    }
    fn generated(it: &specform::workspace::Workspace) -> std::path::PathBuf {
        specform::workspace::Workspace::generated(it)
    }
    fn binaries(it: &specform::workspace::Workspace) -> std::path::PathBuf {
        specform::workspace::Workspace::binaries(it)
    }
    fn check(it: &specform::workspace::Workspace) -> Result<specform::model::Project, specform::failure::Failure> {
        specform::workspace::Workspace::check(it)
    }
    fn generate(
        it: &specform::workspace::Workspace,
        project: &specform::model::Project,
    ) -> Result<Vec<(String, specform::output::Difference)>, specform::failure::Failure> {
        specform::workspace::Workspace::generate(it, project)
    }
    fn stale(
        it: &specform::workspace::Workspace,
        project: &specform::model::Project,
    ) -> Result<Vec<(String, specform::output::Difference)>, specform::failure::Failure> {
        specform::workspace::Workspace::stale(it, project)
    }
    fn files(it: &specform::workspace::Workspace, project: &specform::model::Project) -> specform::Files {
        specform::workspace::Workspace::files(it, project)
    }
    fn has_traits(it: Box<specform::workspace::Workspace>) -> Box<impl ?Sized + Clone + Send + Sync + std::fmt::Debug> {
        it
    }
}
