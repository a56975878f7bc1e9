//! Every public path of `specform_constructs` 0.1.0, then a use of each item. It only has to compile.

mod paths {
    mod root {
        use specform_constructs::{
            Address, Alias, Backend, Connection, Construct, Each, Encode, Enum, Error, Field, Keyed, Kind, List,
            Managed, Map, Node, Null, Object, Output, Provider, Provisioner, Ref, Reference, Resource, Scalar, Set,
            Stack, Type, Typed, Value, Variable, enum_type, prelude, text,
        };
    }
    mod prelude {
        use specform_constructs::prelude::{
            Alias, Backend, Connection, Each, List, Map, Null, Output, Provisioner, Ref, Resource, Set, Stack, Value,
            Variable, text,
        };
    }
}

mod address {
    fn has_traits<'l1>(it: Box<&'l1 str>) -> Box<impl ?Sized + specform_constructs::Address> {
        it
    }
    fn has_traits_2<'l1, T>(
        it: Box<&'l1 specform_constructs::Ref<T>>,
    ) -> Box<impl ?Sized + specform_constructs::Address> {
        it
    }
}

mod alias {
    fn has_traits<P>(it: Box<specform_constructs::Alias<P>>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
    fn has_traits_2<P: Clone>(it: Box<specform_constructs::Alias<P>>) -> Box<impl ?Sized + Clone> {
        it
    }
    fn has_traits_3<P: std::fmt::Debug>(it: Box<specform_constructs::Alias<P>>) -> Box<impl ?Sized + std::fmt::Debug> {
        it
    }
}

mod backend {
    fn new(kind: &str) -> specform_constructs::Backend {
        specform_constructs::Backend::new(kind)
    }
    fn with(
        it: specform_constructs::Backend,
        name: &str,
        value: impl specform_constructs::Typed,
    ) -> specform_constructs::Backend {
        specform_constructs::Backend::with(it, name, value)
    }
    fn has_traits(it: Box<specform_constructs::Backend>) -> Box<impl ?Sized + Clone + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod connection {
    fn ssh(host: impl Into<specform_constructs::Value<String>>) -> specform_constructs::Connection {
        specform_constructs::Connection::ssh(host)
    }
    fn winrm(host: impl Into<specform_constructs::Value<String>>) -> specform_constructs::Connection {
        specform_constructs::Connection::winrm(host)
    }
    fn with_user(
        it: specform_constructs::Connection,
        value: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Connection {
        specform_constructs::Connection::with_user(it, value)
    }
    fn with_password(
        it: specform_constructs::Connection,
        value: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Connection {
        specform_constructs::Connection::with_password(it, value)
    }
    fn with_private_key(
        it: specform_constructs::Connection,
        value: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Connection {
        specform_constructs::Connection::with_private_key(it, value)
    }
    fn with_host_key(
        it: specform_constructs::Connection,
        value: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Connection {
        specform_constructs::Connection::with_host_key(it, value)
    }
    fn with_port(
        it: specform_constructs::Connection,
        value: impl Into<specform_constructs::Value<i64>>,
    ) -> specform_constructs::Connection {
        specform_constructs::Connection::with_port(it, value)
    }
    fn with_timeout(
        it: specform_constructs::Connection,
        value: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Connection {
        specform_constructs::Connection::with_timeout(it, value)
    }
    fn with_bastion_host(
        it: specform_constructs::Connection,
        value: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Connection {
        specform_constructs::Connection::with_bastion_host(it, value)
    }
    fn with(
        it: specform_constructs::Connection,
        name: &str,
        value: impl specform_constructs::Encode,
    ) -> specform_constructs::Connection {
        specform_constructs::Connection::with(it, name, value)
    }
    fn has_traits(
        it: Box<specform_constructs::Connection>,
    ) -> Box<impl ?Sized + Clone + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod construct {
    fn kind_constant<It: specform_constructs::Construct>() -> specform_constructs::Kind {
        <It as specform_constructs::Construct>::KIND
    }
    fn type_constant<It: specform_constructs::Construct>() -> &'static str {
        <It as specform_constructs::Construct>::TYPE
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_constructs::Object for Own {
        const FIELDS: &[specform_constructs::Field] = &[];
        fn arguments(&self) -> Box<[&dyn specform_constructs::Encode]> {
            unimplemented!()
        }
    }
    impl specform_constructs::Provider for Own {
        const NAME: &str = "";
        const SOURCE: &str = "";
    }
    impl specform_constructs::Construct for Own {
        type Provider = Own;
        const KIND: specform_constructs::Kind = specform_constructs::Kind::Resource;
        const TYPE: &str = "";
    }
}

mod each {
    fn literal<T>(
        key: specform_constructs::Ref<String>,
        value: specform_constructs::Ref<T>,
    ) -> specform_constructs::Each<T> {
        specform_constructs::Each { key, value }
    }
    fn has_traits<T>(it: Box<specform_constructs::Each<T>>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
    fn has_traits_2<T: Clone>(it: Box<specform_constructs::Each<T>>) -> Box<impl ?Sized + Clone> {
        it
    }
    fn has_traits_3<T: std::fmt::Debug>(it: Box<specform_constructs::Each<T>>) -> Box<impl ?Sized + std::fmt::Debug> {
        it
    }
}

mod encode {
    fn has_traits<'l1, T>(it: Box<&'l1 specform_constructs::Ref<T>>) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
    fn has_traits_2<T: specform_constructs::Object>(it: Box<T>) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
    fn has_traits_3(it: Box<String>) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
    fn has_traits_4(it: Box<i64>) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
    fn has_traits_5(it: Box<f64>) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
    fn has_traits_6(it: Box<bool>) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
    fn has_traits_7<'l1>(it: Box<&'l1 str>) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
    fn has_traits_8<'l1>(it: Box<&'l1 String>) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
    fn has_traits_9<T: specform_constructs::Encode>(
        it: Box<Option<T>>,
    ) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
}

mod r#enum {
    fn as_str<It: specform_constructs::Enum>(it: &It) -> &'static str {
        <It as specform_constructs::Enum>::as_str(it)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_constructs::Enum for Own {
        fn as_str(&self) -> &'static str {
            unimplemented!()
        }
    }
}

mod error {
    fn has_variants(it: &specform_constructs::Error) {
        match it {
            specform_constructs::Error::InvalidName(member0) => {
                let _: &String = member0;
            }
            specform_constructs::Error::ReservedName(member0) => {
                let _: &String = member0;
            }
            specform_constructs::Error::Duplicate(member0) => {
                let _: &String = member0;
            }
            specform_constructs::Error::InvalidAddress(member0) => {
                let _: &String = member0;
            }
            specform_constructs::Error::InvalidOverride { path, reason, .. } => {
                let _: &String = path;
                let _: &&'static str = reason;
            }
            specform_constructs::Error::InvalidValue { place, reason, .. } => {
                let _: &String = place;
                let _: &&'static str = reason;
            }
            specform_constructs::Error::UnknownFormat(member0) => {
                let _: &std::path::PathBuf = member0;
            }
            specform_constructs::Error::Write(member0, member1) => {
                let _: &std::path::PathBuf = member0;
                let _: &std::io::Error = member1;
            }
            _ => {}
        }
    }
    fn has_traits(
        it: Box<specform_constructs::Error>,
    ) -> Box<impl ?Sized + Send + Sync + std::error::Error + std::fmt::Debug + std::fmt::Display> {
        it
    }
}

mod field {
    const fn output(name: &'static str) -> specform_constructs::Field {
        specform_constructs::Field::output(name)
    }
    const fn plain(name: &'static str) -> specform_constructs::Field {
        specform_constructs::Field::plain(name)
    }
    const fn nested<T: specform_constructs::Object>(name: &'static str) -> specform_constructs::Field {
        specform_constructs::Field::nested::<T>(name)
    }
    const fn block<T: specform_constructs::Object>(name: &'static str) -> specform_constructs::Field {
        specform_constructs::Field::block::<T>(name)
    }
    const fn blocks<T: specform_constructs::Object>(name: &'static str) -> specform_constructs::Field {
        specform_constructs::Field::blocks::<T>(name)
    }
    fn has_traits(it: Box<specform_constructs::Field>) -> Box<impl ?Sized + Clone + Copy + Send + Sync> {
        it
    }
}

mod kind {
    fn has_variants(it: &specform_constructs::Kind) {
        match it {
            specform_constructs::Kind::Resource => {}
            specform_constructs::Kind::DataSource => {}
            specform_constructs::Kind::Ephemeral => {}
        }
    }
    fn has_traits(
        it: Box<specform_constructs::Kind>,
    ) -> Box<impl ?Sized + Clone + Copy + Eq + PartialEq + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod list {
    fn literal<T>(member0: Vec<specform_constructs::Value<T>>) -> specform_constructs::List<T> {
        specform_constructs::List(member0)
    }
    fn has_traits<T>(it: Box<specform_constructs::List<T>>) -> Box<impl ?Sized + Send>
    where
        T: Send,
    {
        it
    }
    fn has_traits_2<T>(it: Box<specform_constructs::List<T>>) -> Box<impl ?Sized + Sync>
    where
        T: Sync,
    {
        it
    }
    fn has_traits_3<T: Clone>(it: Box<specform_constructs::List<T>>) -> Box<impl ?Sized + Clone> {
        it
    }
    fn has_traits_4<T: std::fmt::Debug>(it: Box<specform_constructs::List<T>>) -> Box<impl ?Sized + std::fmt::Debug> {
        it
    }
    fn has_traits_5<T: PartialEq>(it: Box<specform_constructs::List<T>>) -> Box<impl ?Sized + PartialEq> {
        it
    }
    fn has_traits_6<T>(it: Box<specform_constructs::List<T>>) -> Box<impl ?Sized + Default> {
        it
    }
    fn has_traits_7<T: specform_constructs::Encode>(
        it: Box<specform_constructs::List<T>>,
    ) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
    fn has_traits_8<T: specform_constructs::Type>(
        it: Box<specform_constructs::List<T>>,
    ) -> Box<impl ?Sized + specform_constructs::Type> {
        it
    }
    fn has_traits_9(it: Box<specform_constructs::List<String>>) -> Box<impl ?Sized + specform_constructs::Keyed> {
        it
    }
    fn has_traits_10<E: specform_constructs::Enum>(
        it: Box<specform_constructs::List<E>>,
    ) -> Box<impl ?Sized + specform_constructs::Keyed> {
        it
    }
    fn has_traits_11<T, V: Into<specform_constructs::Value<T>>>(
        it: Box<specform_constructs::List<T>>,
    ) -> Box<impl ?Sized + FromIterator<V>> {
        it
    }
}

mod managed {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_constructs::Object for Own {
        const FIELDS: &[specform_constructs::Field] = &[];
        fn arguments(&self) -> Box<[&dyn specform_constructs::Encode]> {
            unimplemented!()
        }
    }
    impl specform_constructs::Provider for Own {
        const NAME: &str = "";
        const SOURCE: &str = "";
    }
    impl specform_constructs::Construct for Own {
        type Provider = Own;
        const KIND: specform_constructs::Kind = specform_constructs::Kind::Resource;
        const TYPE: &str = "";
    }
    impl specform_constructs::Managed for Own {}
}

mod map {
    fn literal<T>(
        member0: std::collections::BTreeMap<String, specform_constructs::Value<T>>,
    ) -> specform_constructs::Map<T> {
        specform_constructs::Map(member0)
    }
    fn has_traits<T>(it: Box<specform_constructs::Map<T>>) -> Box<impl ?Sized + Send>
    where
        T: Send,
    {
        it
    }
    fn has_traits_2<T>(it: Box<specform_constructs::Map<T>>) -> Box<impl ?Sized + Sync>
    where
        T: Sync,
    {
        it
    }
    fn has_traits_3<T: Clone>(it: Box<specform_constructs::Map<T>>) -> Box<impl ?Sized + Clone> {
        it
    }
    fn has_traits_4<T: std::fmt::Debug>(it: Box<specform_constructs::Map<T>>) -> Box<impl ?Sized + std::fmt::Debug> {
        it
    }
    fn has_traits_5<T: PartialEq>(it: Box<specform_constructs::Map<T>>) -> Box<impl ?Sized + PartialEq> {
        it
    }
    fn has_traits_6<T>(
        it: Box<specform_constructs::Map<T>>,
    ) -> Box<impl ?Sized + Default + specform_constructs::Keyed> {
        it
    }
    fn has_traits_7<T: specform_constructs::Encode>(
        it: Box<specform_constructs::Map<T>>,
    ) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
    fn has_traits_8<T: specform_constructs::Type>(
        it: Box<specform_constructs::Map<T>>,
    ) -> Box<impl ?Sized + specform_constructs::Type> {
        it
    }
    fn has_traits_9<T, K: Into<String>, V: Into<specform_constructs::Value<T>>>(
        it: Box<specform_constructs::Map<T>>,
    ) -> Box<impl ?Sized + FromIterator<(K, V)>> {
        it
    }
}

mod null {
    fn literal() -> specform_constructs::Null {
        specform_constructs::Null {}
    }
    fn has_traits(
        it: Box<specform_constructs::Null>,
    ) -> Box<impl ?Sized + Clone + Copy + Send + Sync + specform_constructs::Encode + std::fmt::Debug> {
        it
    }
}

mod object {
    fn fields_constant<It: specform_constructs::Object>() -> &'static [specform_constructs::Field] {
        <It as specform_constructs::Object>::FIELDS
    }
    fn arguments<'it, It: specform_constructs::Object>(it: &'it It) -> Box<[&'it dyn specform_constructs::Encode]> {
        <It as specform_constructs::Object>::arguments(it)
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_constructs::Object for Own {
        const FIELDS: &[specform_constructs::Field] = &[];
        fn arguments(&self) -> Box<[&dyn specform_constructs::Encode]> {
            unimplemented!()
        }
    }
}

mod output {
    fn new(value: impl specform_constructs::Typed) -> specform_constructs::Output {
        specform_constructs::Output::new(value)
    }
    fn with_description(it: specform_constructs::Output, description: &str) -> specform_constructs::Output {
        specform_constructs::Output::with_description(it, description)
    }
    fn sensitive(it: specform_constructs::Output) -> specform_constructs::Output {
        specform_constructs::Output::sensitive(it)
    }
    fn has_traits(it: Box<specform_constructs::Output>) -> Box<impl ?Sized + Clone + Send + Sync + std::fmt::Debug> {
        it
    }
    fn has_traits_2<V: specform_constructs::Typed>(it: Box<specform_constructs::Output>) -> Box<impl ?Sized + From<V>> {
        it
    }
}

mod provider {
    fn name_constant<It: specform_constructs::Provider>() -> &'static str {
        <It as specform_constructs::Provider>::NAME
    }
    fn source_constant<It: specform_constructs::Provider>() -> &'static str {
        <It as specform_constructs::Provider>::SOURCE
    }
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_constructs::Object for Own {
        const FIELDS: &[specform_constructs::Field] = &[];
        fn arguments(&self) -> Box<[&dyn specform_constructs::Encode]> {
            unimplemented!()
        }
    }
    impl specform_constructs::Provider for Own {
        const NAME: &str = "";
        const SOURCE: &str = "";
    }
}

mod provisioner {
    fn local_exec(command: impl Into<specform_constructs::Value<String>>) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::local_exec(command)
    }
    fn remote_exec(
        commands: impl Into<specform_constructs::Value<specform_constructs::List<String>>>,
    ) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::remote_exec(commands)
    }
    fn file(destination: impl Into<specform_constructs::Value<String>>) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::file(destination)
    }
    fn with_source(
        it: specform_constructs::Provisioner,
        value: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::with_source(it, value)
    }
    fn with_content(
        it: specform_constructs::Provisioner,
        value: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::with_content(it, value)
    }
    fn with_working_dir(
        it: specform_constructs::Provisioner,
        value: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::with_working_dir(it, value)
    }
    fn with_interpreter(
        it: specform_constructs::Provisioner,
        value: impl Into<specform_constructs::Value<specform_constructs::List<String>>>,
    ) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::with_interpreter(it, value)
    }
    fn with_environment(
        it: specform_constructs::Provisioner,
        value: impl Into<specform_constructs::Value<specform_constructs::Map<String>>>,
    ) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::with_environment(it, value)
    }
    fn with(
        it: specform_constructs::Provisioner,
        name: &str,
        value: impl specform_constructs::Encode,
    ) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::with(it, name, value)
    }
    fn on_destroy(it: specform_constructs::Provisioner) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::on_destroy(it)
    }
    fn continue_on_failure(it: specform_constructs::Provisioner) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::continue_on_failure(it)
    }
    fn with_connection(
        it: specform_constructs::Provisioner,
        connection: specform_constructs::Connection,
    ) -> specform_constructs::Provisioner {
        specform_constructs::Provisioner::with_connection(it, connection)
    }
    fn has_traits(
        it: Box<specform_constructs::Provisioner>,
    ) -> Box<impl ?Sized + Clone + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod r#ref {
    fn raw<T>(expression: impl Into<String>) -> specform_constructs::Ref<T> {
        <specform_constructs::Ref<T>>::raw(expression)
    }
    fn call<T>(function: &str, arguments: &[&dyn specform_constructs::Encode]) -> specform_constructs::Ref<T> {
        <specform_constructs::Ref<T>>::call(function, arguments)
    }
    fn cast<T, U>(it: &specform_constructs::Ref<T>) -> specform_constructs::Ref<U> {
        <specform_constructs::Ref<T>>::cast::<U>(it)
    }
    fn equals<T>(
        it: &specform_constructs::Ref<T>,
        other: impl Into<specform_constructs::Value<T>>,
    ) -> specform_constructs::Ref<bool>
    where
        T: specform_constructs::Encode,
    {
        <specform_constructs::Ref<T>>::equals(it, other)
    }
    fn length<T>(it: &specform_constructs::Ref<specform_constructs::List<T>>) -> specform_constructs::Ref<i64> {
        <specform_constructs::Ref<specform_constructs::List<T>>>::length(it)
    }
    fn map<T, V: specform_constructs::Typed>(
        it: &specform_constructs::Ref<specform_constructs::List<T>>,
        value: impl FnOnce(specform_constructs::Ref<T>) -> V,
    ) -> specform_constructs::Ref<specform_constructs::List<V::Type>> {
        <specform_constructs::Ref<specform_constructs::List<T>>>::map::<V>(it, value)
    }
    fn keyed_by<T, K: Into<specform_constructs::Value<String>>>(
        it: &specform_constructs::Ref<specform_constructs::List<T>>,
        key: impl FnOnce(&specform_constructs::Ref<T>) -> K,
    ) -> specform_constructs::Ref<specform_constructs::Map<T>> {
        <specform_constructs::Ref<specform_constructs::List<T>>>::keyed_by::<K>(it, key)
    }
    fn length_2<T>(it: &specform_constructs::Ref<specform_constructs::Set<T>>) -> specform_constructs::Ref<i64> {
        <specform_constructs::Ref<specform_constructs::Set<T>>>::length(it)
    }
    fn map_2<T, V: specform_constructs::Typed>(
        it: &specform_constructs::Ref<specform_constructs::Set<T>>,
        value: impl FnOnce(specform_constructs::Ref<T>) -> V,
    ) -> specform_constructs::Ref<specform_constructs::List<V::Type>> {
        <specform_constructs::Ref<specform_constructs::Set<T>>>::map::<V>(it, value)
    }
    fn keyed_by_2<T, K: Into<specform_constructs::Value<String>>>(
        it: &specform_constructs::Ref<specform_constructs::Set<T>>,
        key: impl FnOnce(&specform_constructs::Ref<T>) -> K,
    ) -> specform_constructs::Ref<specform_constructs::Map<T>> {
        <specform_constructs::Ref<specform_constructs::Set<T>>>::keyed_by::<K>(it, key)
    }
    fn length_3<T>(it: &specform_constructs::Ref<specform_constructs::Map<T>>) -> specform_constructs::Ref<i64> {
        <specform_constructs::Ref<specform_constructs::Map<T>>>::length(it)
    }
    fn map_3<T, V: specform_constructs::Typed>(
        it: &specform_constructs::Ref<specform_constructs::Map<T>>,
        value: impl FnOnce(specform_constructs::Ref<T>) -> V,
    ) -> specform_constructs::Ref<specform_constructs::List<V::Type>> {
        <specform_constructs::Ref<specform_constructs::Map<T>>>::map::<V>(it, value)
    }
    fn keyed_by_3<T, K: Into<specform_constructs::Value<String>>>(
        it: &specform_constructs::Ref<specform_constructs::Map<T>>,
        key: impl FnOnce(&specform_constructs::Ref<T>) -> K,
    ) -> specform_constructs::Ref<specform_constructs::Map<T>> {
        <specform_constructs::Ref<specform_constructs::Map<T>>>::keyed_by::<K>(it, key)
    }
    fn at<T>(
        it: &specform_constructs::Ref<specform_constructs::List<T>>,
        index: impl Into<specform_constructs::Value<i64>>,
    ) -> specform_constructs::Ref<T> {
        <specform_constructs::Ref<specform_constructs::List<T>>>::at(it, index)
    }
    fn to_set<T>(
        it: &specform_constructs::Ref<specform_constructs::List<T>>,
    ) -> specform_constructs::Ref<specform_constructs::Set<T>> {
        <specform_constructs::Ref<specform_constructs::List<T>>>::to_set(it)
    }
    fn at_2<T>(
        it: &specform_constructs::Ref<specform_constructs::Set<T>>,
        index: impl Into<specform_constructs::Value<i64>>,
    ) -> specform_constructs::Ref<T> {
        <specform_constructs::Ref<specform_constructs::Set<T>>>::at(it, index)
    }
    fn to_list<T>(
        it: &specform_constructs::Ref<specform_constructs::Set<T>>,
    ) -> specform_constructs::Ref<specform_constructs::List<T>> {
        <specform_constructs::Ref<specform_constructs::Set<T>>>::to_list(it)
    }
    fn get<T>(
        it: &specform_constructs::Ref<specform_constructs::Map<T>>,
        key: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Ref<T> {
        <specform_constructs::Ref<specform_constructs::Map<T>>>::get(it, key)
    }
    fn keys<T>(
        it: &specform_constructs::Ref<specform_constructs::Map<T>>,
    ) -> specform_constructs::Ref<specform_constructs::List<String>> {
        <specform_constructs::Ref<specform_constructs::Map<T>>>::keys(it)
    }
    fn values<T>(
        it: &specform_constructs::Ref<specform_constructs::Map<T>>,
    ) -> specform_constructs::Ref<specform_constructs::List<T>> {
        <specform_constructs::Ref<specform_constructs::Map<T>>>::values(it)
    }
    fn has_traits<T>(
        it: Box<specform_constructs::Ref<T>>,
    ) -> Box<
        impl ?Sized
        + Clone
        + PartialEq
        + Send
        + Sync
        + specform_constructs::Encode
        + specform_constructs::Reference
        + specform_constructs::Typed
        + std::fmt::Debug,
    > {
        it
    }
    fn has_traits_2<T>(
        it: Box<specform_constructs::Value<specform_constructs::Set<T>>>,
    ) -> Box<impl ?Sized + From<specform_constructs::Ref<specform_constructs::List<T>>>> {
        it
    }
    fn has_traits_3<T>(
        it: Box<specform_constructs::Value<specform_constructs::List<T>>>,
    ) -> Box<impl ?Sized + From<specform_constructs::Ref<specform_constructs::Set<T>>>> {
        it
    }
    fn has_traits_4<'l1, T>(
        it: Box<&'l1 specform_constructs::Ref<T>>,
    ) -> Box<impl ?Sized + specform_constructs::Address + specform_constructs::Encode + specform_constructs::Typed>
    {
        it
    }
    fn has_traits_5<'l1, T>(
        it: Box<specform_constructs::Value<T>>,
    ) -> Box<impl ?Sized + From<&'l1 specform_constructs::Ref<T>> + From<specform_constructs::Ref<T>>> {
        it
    }
    fn has_traits_6<E: specform_constructs::Enum>(
        it: Box<specform_constructs::Value<String>>,
    ) -> Box<impl ?Sized + From<specform_constructs::Ref<E>>> {
        it
    }
    fn has_traits_7(
        it: Box<specform_constructs::Value<f64>>,
    ) -> Box<impl ?Sized + From<specform_constructs::Ref<i64>>> {
        it
    }
}

mod resource {
    fn has_members<T>(it: &specform_constructs::Resource<T>) {
        let _: &T = &it.config;
    }
    fn new<T: specform_constructs::Construct>(config: T) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::new(config)
    }
    fn provider<T: specform_constructs::Construct>(
        it: specform_constructs::Resource<T>,
        alias: &specform_constructs::Alias<T::Provider>,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::provider(it, alias)
    }
    fn depends_on<T: specform_constructs::Construct, U>(
        it: specform_constructs::Resource<T>,
        other: &specform_constructs::Ref<U>,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::depends_on::<U>(it, other)
    }
    fn precondition<T: specform_constructs::Construct>(
        it: specform_constructs::Resource<T>,
        holds: impl Into<specform_constructs::Value<bool>>,
        message: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::precondition(it, holds, message)
    }
    fn postcondition<T: specform_constructs::Construct>(
        it: specform_constructs::Resource<T>,
        holds: impl FnOnce(specform_constructs::Ref<T>) -> specform_constructs::Ref<bool>,
        message: impl Into<specform_constructs::Value<String>>,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::postcondition(it, holds, message)
    }
    fn with_override<T: specform_constructs::Construct>(
        it: specform_constructs::Resource<T>,
        path: &str,
        value: impl specform_constructs::Encode,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::with_override(it, path, value)
    }
    fn create_before_destroy<T: specform_constructs::Managed>(
        it: specform_constructs::Resource<T>,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::create_before_destroy(it)
    }
    fn prevent_destroy<T: specform_constructs::Managed>(
        it: specform_constructs::Resource<T>,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::prevent_destroy(it)
    }
    fn ignore_changes<T: specform_constructs::Managed, U>(
        it: specform_constructs::Resource<T>,
        attribute: impl FnOnce(specform_constructs::Ref<T>) -> specform_constructs::Ref<U>,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::ignore_changes::<U>(it, attribute)
    }
    fn ignore_all_changes<T: specform_constructs::Managed>(
        it: specform_constructs::Resource<T>,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::ignore_all_changes(it)
    }
    fn replace_triggered_by<T: specform_constructs::Managed, U>(
        it: specform_constructs::Resource<T>,
        other: &specform_constructs::Ref<U>,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::replace_triggered_by::<U>(it, other)
    }
    fn connection<T: specform_constructs::Managed>(
        it: specform_constructs::Resource<T>,
        connection: impl FnOnce(specform_constructs::Ref<T>) -> specform_constructs::Connection,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::connection(it, connection)
    }
    fn provisioner<T: specform_constructs::Managed>(
        it: specform_constructs::Resource<T>,
        provisioner: impl FnOnce(specform_constructs::Ref<T>) -> specform_constructs::Provisioner,
    ) -> specform_constructs::Resource<T> {
        <specform_constructs::Resource<T>>::provisioner(it, provisioner)
    }
    fn has_traits<T>(it: Box<specform_constructs::Resource<T>>) -> Box<impl ?Sized + Send>
    where
        T: Send,
    {
        it
    }
    fn has_traits_2<T>(it: Box<specform_constructs::Resource<T>>) -> Box<impl ?Sized + Sync>
    where
        T: Sync,
    {
        it
    }
    fn has_traits_3<T: Clone>(it: Box<specform_constructs::Resource<T>>) -> Box<impl ?Sized + Clone> {
        it
    }
    fn has_traits_4<T: std::fmt::Debug>(
        it: Box<specform_constructs::Resource<T>>,
    ) -> Box<impl ?Sized + std::fmt::Debug> {
        it
    }
    fn has_traits_5<T: specform_constructs::Construct>(
        it: Box<specform_constructs::Resource<T>>,
    ) -> Box<impl ?Sized + From<T>> {
        it
    }
}

mod scalar {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    struct Own;
    impl specform_constructs::Scalar for Own {}
    fn has_traits(it: Box<String>) -> Box<impl ?Sized + specform_constructs::Scalar> {
        it
    }
    fn has_traits_2(it: Box<i64>) -> Box<impl ?Sized + specform_constructs::Scalar> {
        it
    }
    fn has_traits_3(it: Box<f64>) -> Box<impl ?Sized + specform_constructs::Scalar> {
        it
    }
    fn has_traits_4(it: Box<bool>) -> Box<impl ?Sized + specform_constructs::Scalar> {
        it
    }
}

mod set {
    fn literal<T>(member0: Vec<specform_constructs::Value<T>>) -> specform_constructs::Set<T> {
        specform_constructs::Set(member0)
    }
    fn has_traits<T>(it: Box<specform_constructs::Set<T>>) -> Box<impl ?Sized + Send>
    where
        T: Send,
    {
        it
    }
    fn has_traits_2<T>(it: Box<specform_constructs::Set<T>>) -> Box<impl ?Sized + Sync>
    where
        T: Sync,
    {
        it
    }
    fn has_traits_3<T: Clone>(it: Box<specform_constructs::Set<T>>) -> Box<impl ?Sized + Clone> {
        it
    }
    fn has_traits_4<T: std::fmt::Debug>(it: Box<specform_constructs::Set<T>>) -> Box<impl ?Sized + std::fmt::Debug> {
        it
    }
    fn has_traits_5<T: PartialEq>(it: Box<specform_constructs::Set<T>>) -> Box<impl ?Sized + PartialEq> {
        it
    }
    fn has_traits_6<T>(it: Box<specform_constructs::Set<T>>) -> Box<impl ?Sized + Default> {
        it
    }
    fn has_traits_7<T: specform_constructs::Encode>(
        it: Box<specform_constructs::Set<T>>,
    ) -> Box<impl ?Sized + specform_constructs::Encode> {
        it
    }
    fn has_traits_8<T: specform_constructs::Type>(
        it: Box<specform_constructs::Set<T>>,
    ) -> Box<impl ?Sized + specform_constructs::Type> {
        it
    }
    fn has_traits_9(it: Box<specform_constructs::Set<String>>) -> Box<impl ?Sized + specform_constructs::Keyed> {
        it
    }
    fn has_traits_10<E: specform_constructs::Enum>(
        it: Box<specform_constructs::Set<E>>,
    ) -> Box<impl ?Sized + specform_constructs::Keyed> {
        it
    }
    fn has_traits_11<T, V: Into<specform_constructs::Value<T>>>(
        it: Box<specform_constructs::Set<T>>,
    ) -> Box<impl ?Sized + FromIterator<V>> {
        it
    }
}

mod stack {
    fn new() -> specform_constructs::Stack {
        specform_constructs::Stack::new()
    }
    fn add<T: specform_constructs::Construct>(
        it: &mut specform_constructs::Stack,
        name: &str,
        resource: impl Into<specform_constructs::Resource<T>>,
    ) -> Result<specform_constructs::Ref<T>, specform_constructs::Error> {
        specform_constructs::Stack::add::<T>(it, name, resource)
    }
    fn count<T: specform_constructs::Construct, R: Into<specform_constructs::Resource<T>>>(
        it: &mut specform_constructs::Stack,
        name: &str,
        count: impl Into<specform_constructs::Value<i64>>,
        resource: impl FnOnce(specform_constructs::Ref<i64>) -> R,
    ) -> Result<specform_constructs::Ref<specform_constructs::List<T>>, specform_constructs::Error> {
        specform_constructs::Stack::count::<T, R>(it, name, count, resource)
    }
    fn for_each<
        T: specform_constructs::Construct,
        R: Into<specform_constructs::Resource<T>>,
        C: specform_constructs::Keyed,
    >(
        it: &mut specform_constructs::Stack,
        name: &str,
        over: impl specform_constructs::Typed<Type = C>,
        resource: impl FnOnce(specform_constructs::Each<C::Element>) -> R,
    ) -> Result<specform_constructs::Ref<specform_constructs::Map<T>>, specform_constructs::Error> {
        specform_constructs::Stack::for_each::<T, R, C>(it, name, over, resource)
    }
    fn provider<P: specform_constructs::Provider>(
        it: &mut specform_constructs::Stack,
        settings: P,
    ) -> Result<(), specform_constructs::Error> {
        specform_constructs::Stack::provider::<P>(it, settings)
    }
    fn provider_alias<P: specform_constructs::Provider>(
        it: &mut specform_constructs::Stack,
        alias: &str,
        settings: P,
    ) -> Result<specform_constructs::Alias<P>, specform_constructs::Error> {
        specform_constructs::Stack::provider_alias::<P>(it, alias, settings)
    }
    fn require_provider<P: specform_constructs::Provider>(it: &mut specform_constructs::Stack, constraint: &str) {
        specform_constructs::Stack::require_provider::<P>(it, constraint)
    }
    fn require_version(it: &mut specform_constructs::Stack, constraint: &str) {
        specform_constructs::Stack::require_version(it, constraint)
    }
    fn backend(
        it: &mut specform_constructs::Stack,
        backend: specform_constructs::Backend,
    ) -> Result<(), specform_constructs::Error> {
        specform_constructs::Stack::backend(it, backend)
    }
    fn variable<T>(
        it: &mut specform_constructs::Stack,
        name: &str,
        variable: specform_constructs::Variable<T>,
    ) -> Result<specform_constructs::Ref<T>, specform_constructs::Error> {
        specform_constructs::Stack::variable::<T>(it, name, variable)
    }
    fn local<V: specform_constructs::Typed>(
        it: &mut specform_constructs::Stack,
        name: &str,
        value: V,
    ) -> Result<specform_constructs::Ref<V::Type>, specform_constructs::Error> {
        specform_constructs::Stack::local::<V>(it, name, value)
    }
    fn output(
        it: &mut specform_constructs::Stack,
        name: &str,
        output: impl Into<specform_constructs::Output>,
    ) -> Result<(), specform_constructs::Error> {
        specform_constructs::Stack::output(it, name, output)
    }
    fn import<T: specform_constructs::Managed>(
        it: &mut specform_constructs::Stack,
        to: &specform_constructs::Ref<T>,
        id: impl Into<specform_constructs::Value<String>>,
    ) -> Result<(), specform_constructs::Error> {
        specform_constructs::Stack::import::<T>(it, to, id)
    }
    fn import_unconfigured<T: specform_constructs::Managed>(
        it: &mut specform_constructs::Stack,
        name: &str,
        id: impl Into<specform_constructs::Value<String>>,
        provider: Option<&specform_constructs::Alias<T::Provider>>,
    ) -> Result<specform_constructs::Ref<T>, specform_constructs::Error> {
        specform_constructs::Stack::import_unconfigured::<T>(it, name, id, provider)
    }
    fn moved(
        it: &mut specform_constructs::Stack,
        from: impl specform_constructs::Address,
        to: impl specform_constructs::Address,
    ) -> Result<(), specform_constructs::Error> {
        specform_constructs::Stack::moved(it, from, to)
    }
    fn to_hcl(it: &specform_constructs::Stack) -> Result<String, specform_constructs::Error> {
        specform_constructs::Stack::to_hcl(it)
    }
    fn to_json(it: &specform_constructs::Stack) -> Result<String, specform_constructs::Error> {
        specform_constructs::Stack::to_json(it)
    }
    fn write(
        it: &specform_constructs::Stack,
        path: impl AsRef<std::path::Path>,
    ) -> Result<(), specform_constructs::Error> {
        specform_constructs::Stack::write(it, path)
    }
    fn has_traits(
        it: Box<specform_constructs::Stack>,
    ) -> Box<impl ?Sized + Clone + Default + Send + Sync + std::fmt::Debug> {
        it
    }
}

mod r#type {
    fn constraint<It: specform_constructs::Type>() -> String {
        <It as specform_constructs::Type>::constraint()
    }
    fn has_traits<T: specform_constructs::Object>(it: Box<T>) -> Box<impl ?Sized + specform_constructs::Type> {
        it
    }
    fn has_traits_2(it: Box<String>) -> Box<impl ?Sized + specform_constructs::Type> {
        it
    }
    fn has_traits_3(it: Box<i64>) -> Box<impl ?Sized + specform_constructs::Type> {
        it
    }
    fn has_traits_4(it: Box<f64>) -> Box<impl ?Sized + specform_constructs::Type> {
        it
    }
    fn has_traits_5(it: Box<bool>) -> Box<impl ?Sized + specform_constructs::Type> {
        it
    }
}

mod typed {
    fn has_traits<'l1, T>(it: Box<&'l1 specform_constructs::Ref<T>>) -> Box<impl ?Sized + specform_constructs::Typed> {
        it
    }
    fn has_traits_2<'l1>(it: Box<&'l1 str>) -> Box<impl ?Sized + specform_constructs::Typed> {
        it
    }
    fn has_traits_3<'l1>(it: Box<&'l1 String>) -> Box<impl ?Sized + specform_constructs::Typed> {
        it
    }
    fn has_traits_4<T: specform_constructs::Type>(it: Box<T>) -> Box<impl ?Sized + specform_constructs::Typed> {
        it
    }
}

mod value {
    fn literal<'it, T>(it: &'it specform_constructs::Value<T>) -> Option<&'it T> {
        <specform_constructs::Value<T>>::literal(it)
    }
    fn literal_mut<'it, T>(it: &'it mut specform_constructs::Value<T>) -> Option<&'it mut T> {
        <specform_constructs::Value<T>>::literal_mut(it)
    }
    fn reference<'it, T>(it: &'it specform_constructs::Value<T>) -> Option<&'it specform_constructs::Ref<T>> {
        <specform_constructs::Value<T>>::reference(it)
    }
    fn has_traits<T>(it: Box<specform_constructs::Value<T>>) -> Box<impl ?Sized + Send>
    where
        T: Send,
    {
        it
    }
    fn has_traits_2<T>(it: Box<specform_constructs::Value<T>>) -> Box<impl ?Sized + Sync>
    where
        T: Sync,
    {
        it
    }
    fn has_traits_3<T: specform_constructs::Type, V: Into<specform_constructs::Value<T>>, const N: usize>(
        it: Box<specform_constructs::Value<specform_constructs::List<T>>>,
    ) -> Box<impl ?Sized + From<[V; N]>> {
        it
    }
    fn has_traits_4<T: specform_constructs::Type, V: Into<specform_constructs::Value<T>>>(
        it: Box<specform_constructs::Value<specform_constructs::List<T>>>,
    ) -> Box<impl ?Sized + From<Vec<V>>> {
        it
    }
    fn has_traits_5<T: specform_constructs::Type, V: Into<specform_constructs::Value<T>>, const N: usize>(
        it: Box<specform_constructs::Value<specform_constructs::Set<T>>>,
    ) -> Box<impl ?Sized + From<[V; N]>> {
        it
    }
    fn has_traits_6<T: specform_constructs::Type, V: Into<specform_constructs::Value<T>>>(
        it: Box<specform_constructs::Value<specform_constructs::Set<T>>>,
    ) -> Box<impl ?Sized + From<Vec<V>>> {
        it
    }
    fn has_traits_7<T>(
        it: Box<specform_constructs::Value<specform_constructs::Set<T>>>,
    ) -> Box<impl ?Sized + From<specform_constructs::Ref<specform_constructs::List<T>>>> {
        it
    }
    fn has_traits_8<T>(
        it: Box<specform_constructs::Value<specform_constructs::List<T>>>,
    ) -> Box<impl ?Sized + From<specform_constructs::Ref<specform_constructs::Set<T>>>> {
        it
    }
    fn has_traits_9<
        T: specform_constructs::Type,
        K: Into<String>,
        V: Into<specform_constructs::Value<T>>,
        const N: usize,
    >(
        it: Box<specform_constructs::Value<specform_constructs::Map<T>>>,
    ) -> Box<impl ?Sized + From<[(K, V); N]>> {
        it
    }
    fn has_traits_10<T: specform_constructs::Type, K: Into<String>, V: Into<specform_constructs::Value<T>>>(
        it: Box<specform_constructs::Value<specform_constructs::Map<T>>>,
    ) -> Box<impl ?Sized + From<std::collections::BTreeMap<K, V>> + From<std::collections::HashMap<K, V>>> {
        it
    }
    fn has_traits_11<T: Clone>(it: Box<specform_constructs::Value<T>>) -> Box<impl ?Sized + Clone> {
        it
    }
    fn has_traits_12<T: PartialEq>(it: Box<specform_constructs::Value<T>>) -> Box<impl ?Sized + PartialEq> {
        it
    }
    fn has_traits_13<'l2, 'l1>(
        it: Box<specform_constructs::Value<String>>,
    ) -> Box<impl ?Sized + From<&'l1 String> + From<&'l2 str>> {
        it
    }
    fn has_traits_14<T: specform_constructs::Encode>(
        it: Box<specform_constructs::Value<T>>,
    ) -> Box<impl ?Sized + specform_constructs::Encode + specform_constructs::Typed> {
        it
    }
    fn has_traits_15<T: specform_constructs::Type>(
        it: Box<specform_constructs::Value<T>>,
    ) -> Box<impl ?Sized + From<T>> {
        it
    }
    fn has_traits_16<'l1, T>(
        it: Box<specform_constructs::Value<T>>,
    ) -> Box<impl ?Sized + From<&'l1 specform_constructs::Ref<T>> + From<specform_constructs::Ref<T>>> {
        it
    }
    fn has_traits_17<E: specform_constructs::Enum>(
        it: Box<specform_constructs::Value<String>>,
    ) -> Box<impl ?Sized + From<specform_constructs::Ref<E>>> {
        it
    }
    fn has_traits_18(
        it: Box<specform_constructs::Value<f64>>,
    ) -> Box<impl ?Sized + From<specform_constructs::Ref<i64>>> {
        it
    }
    fn has_traits_19<T: std::fmt::Debug>(it: Box<specform_constructs::Value<T>>) -> Box<impl ?Sized + std::fmt::Debug> {
        it
    }
}

mod variable {
    fn new<T: specform_constructs::Type>() -> specform_constructs::Variable<T> {
        <specform_constructs::Variable<T>>::new()
    }
    fn with_default<T: specform_constructs::Type>(
        it: specform_constructs::Variable<T>,
        value: impl Into<specform_constructs::Value<T>>,
    ) -> specform_constructs::Variable<T> {
        <specform_constructs::Variable<T>>::with_default(it, value)
    }
    fn with_description<T: specform_constructs::Type>(
        it: specform_constructs::Variable<T>,
        description: &str,
    ) -> specform_constructs::Variable<T> {
        <specform_constructs::Variable<T>>::with_description(it, description)
    }
    fn sensitive<T: specform_constructs::Type>(
        it: specform_constructs::Variable<T>,
    ) -> specform_constructs::Variable<T> {
        <specform_constructs::Variable<T>>::sensitive(it)
    }
    fn ephemeral<T: specform_constructs::Type>(
        it: specform_constructs::Variable<T>,
    ) -> specform_constructs::Variable<T> {
        <specform_constructs::Variable<T>>::ephemeral(it)
    }
    fn has_traits<T>(it: Box<specform_constructs::Variable<T>>) -> Box<impl ?Sized + Send + Sync> {
        it
    }
    fn has_traits_2<T: Clone>(it: Box<specform_constructs::Variable<T>>) -> Box<impl ?Sized + Clone> {
        it
    }
    fn has_traits_3<T: std::fmt::Debug>(
        it: Box<specform_constructs::Variable<T>>,
    ) -> Box<impl ?Sized + std::fmt::Debug> {
        it
    }
    fn has_traits_4<T: specform_constructs::Type>(
        it: Box<specform_constructs::Variable<T>>,
    ) -> Box<impl ?Sized + Default> {
        it
    }
}
